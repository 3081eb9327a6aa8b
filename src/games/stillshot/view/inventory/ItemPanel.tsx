import { useState } from 'preact/hooks';
import { capitalised } from '../../../../engine/effects/words.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon, Picture } from '../../../../ui/Icon.tsx';
import { RarityPips } from '../../../../ui/Rarity.tsx';
import { pointsToSpend } from '../../rules/camp/customising.ts';
import { counted } from '../../rules/camp/deed.ts';
import {
  equip,
  isEquipped,
  nextLevelOf,
  setLocked,
  unequip,
  upgrade,
  upgradePrice,
} from '../../rules/camp/inventory.ts';
import type { Camp, Item } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import { FIGURES } from '../../rules/gear/figures.ts';
import { attachmentOf, pointsOf, powerOf, rarityOf, scaled } from '../../rules/gear/pieces.ts';
import { ItemTile } from '../gear/ItemTile.tsx';
import { changesBetween, FigureChange, SheetChanges } from '../gear/SheetTable.tsx';
import { iconNamed } from '../pictures.ts';
import { campSounds } from '../sounds/camp.ts';
import { rarityLook } from '../words.ts';
import { Coins } from './Coins.tsx';
import { Customise } from './customise/Customise.tsx';
import { MARKS, type Mark } from './ItemButton.tsx';
import { type AboutItem, type Outfitting, sheetIn, sheetWith } from './outfitting.ts';
import { PerkNote, PerkText } from './PerkNote.tsx';
import { useDeeds } from './use-deeds.tsx';
import './ItemPanel.css';

function Heading({ content, item }: { content: Content; item: Item }) {
  const { slot, about } = content.items.get(item.type);
  const { levelCap } = rarityOf(content, item.rarity);
  const rarity = rarityLook(content, item.rarity);
  return (
    <div class="item-heading" style={{ '--rarity': `var(--${rarity.colour})` }}>
      <span key={item.level} class="item-heading-tile" aria-hidden="true">
        <ItemTile content={content} piece={item} />
      </span>
      <p class="item-heading-kind">
        <RarityPips rarity={rarity} /> <span class="quiet">{capitalised(slot)}</span>
      </p>
      <p class="item-heading-level inked" style={{ '--full': `${(100 * item.level) / levelCap}%` }}>
        Level {item.level} / {levelCap}
      </p>
      <p class="quiet">{about}</p>
    </div>
  );
}

function Gifts({ content, item }: { content: Content; item: Item }) {
  const type = content.items.get(item.type);
  const points = [...pointsOf(content, item)].filter(([, held]) => held > 0);
  const attachment = attachmentOf(content, item);
  return (
    <>
      <h3 class="caption inked">Gives</h3>
      <div class="perk-note well">
        <p>
          <PerkText content={content} perk={scaled(type, powerOf(content, item))} />
        </p>
        {points.length > 0 && (
          <p class="quiet">Points: {points.map(([{ name }, held]) => `${name} ${held}`).join(', ')}.</p>
        )}
        {attachment && <p class="quiet">Attachment: {attachment.name}.</p>}
      </div>
      {type.bonuses.map(({ rarity, perk }) => (
        <PerkNote key={perk.id} content={content} perk={perk} unearned={item.rarity < rarity}>
          <Icon name={item.rarity < rarity ? 'lock' : 'check'} />
          {item.rarity < rarity
            ? `Merge to ${rarityOf(content, rarity).name}`
            : `${rarityOf(content, rarity).name} bonus`}
        </PerkNote>
      ))}
    </>
  );
}

function NextLevel({ outfitting, item }: { outfitting: Outfitting; item: Item }) {
  const { content, camp } = outfitting;
  const next = nextLevelOf(content, item);
  if (!next) return <p class="item-next quiet">This is the highest level at its rarity.</p>;
  const [before, after] = [sheetWith(outfitting, item), sheetWith(outfitting, next)];
  const changes = changesBetween(before, after);
  return (
    <div class="item-next quiet">
      {changes.map((name) => (
        <p key={name}>
          {FIGURES[name].name} <FigureChange name={name} value={after[name]} before={before[name]} />
        </p>
      ))}
      {changes.length === 0 && (
        <p>
          <PerkText content={content} perk={scaled(content.items.get(item.type), powerOf(content, next))} />
        </p>
      )}
      <p>
        You have <Coins count={camp.coins} />
      </p>
    </div>
  );
}

interface ItemPanelProps extends AboutItem {
  marks: readonly Mark[];
  /** It has been put on or taken off, which gives this camp. */
  onMoved(camp: Camp): void;
}

export function ItemPanel({ outfitting, item, marks, onMoved, onClose }: ItemPanelProps) {
  const { content, camp } = outfitting;
  const { attempt, dismiss, refusal } = useDeeds(outfitting);
  const [isCustomising, setCustomising] = useState(false);
  const isWorn = isEquipped(camp, item);
  const move = isWorn ? unequip(camp, item.id) : equip(content, camp, item.id);
  const upgrading = upgrade(content, camp, item.id);
  const unspent = pointsToSpend(content, item);
  const [now, moved] = [sheetIn(content, camp), sheetIn(content, move.camp ?? camp)];

  const onMove = () => {
    if (move.camp) onMoved(move.camp);
    attempt(move, isWorn ? campSounds.unequip : campSounds.equip);
  };
  const customise = () => {
    dismiss();
    setCustomising(true);
  };
  const footer = (
    <>
      <div class="item-upgrade">
        <NextLevel outfitting={outfitting} item={item} />
        <Button
          class={upgrading.camp ? 'is-ready' : 'is-refused'}
          onPress={() => attempt(upgrading, campSounds.upgrade)}
        >
          Upgrade {nextLevelOf(content, item) && <Coins count={upgradePrice(content, item)} />}
        </Button>
      </div>
      <Button
        class="item-lock"
        label="Lock"
        pressed={item.locked}
        onPress={() => attempt(setLocked(content, camp, item.id, !item.locked), campSounds.lock)}
      >
        <Picture src={iconNamed('padlock')} />
      </Button>
      <Button
        class="item-customise"
        label={`Customise, ${counted(unspent, 'point')} to spend`}
        onPress={customise}
      >
        Customise
        {unspent > 0 && <span class="bag-count">{unspent}</span>}
      </Button>
      <Button first tone={isWorn ? 'plain' : 'action'} onPress={onMove}>
        {isWorn ? 'Unequip' : 'Equip'}
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={content.items.get(item.type).name}
        class="item-panel"
        reading
        footer={footer}
        onClose={onClose}
      >
        {refusal}
        <div class="item-column">
          <Heading content={content} item={item} />
          <h3 class="caption inked">{isWorn ? 'Wearing it' : 'If you equip it'}</h3>
          <SheetChanges before={isWorn ? moved : now} after={isWorn ? now : moved} />
        </div>
        <div class="item-column">
          <Gifts content={content} item={item} />
          <ul class="item-marks quiet">
            {marks
              .filter((mark) => MARKS[mark].picture)
              .map((mark) => (
                <li key={mark}>
                  <Picture src={MARKS[mark].picture} />
                  {mark === 'locked' ? 'Locked: no merge uses it up' : MARKS[mark].name}
                </li>
              ))}
          </ul>
        </div>
      </Dialog>
      {isCustomising && (
        <Customise outfitting={outfitting} item={item} onClose={() => setCustomising(false)} />
      )}
    </>
  );
}

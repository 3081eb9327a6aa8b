import { Icon } from '../../../../../ui/Icon.tsx';
import { RarityPips } from '../../../../../ui/Rarity.tsx';
import type { Merge } from '../../../rules/camp/merging.ts';
import type { Item } from '../../../rules/camp/profile-format.ts';
import { FIGURES } from '../../../rules/gear/figures.ts';
import { rarityBonuses, rarityOf } from '../../../rules/gear/pieces.ts';
import { Change, changesBetween, FigureChange } from '../../gear/SheetTable.tsx';
import { rarityLook } from '../../words.ts';
import { Coins } from '../Coins.tsx';
import { type Outfitting, sheetWith } from '../outfitting.ts';
import { PerkNote } from '../PerkNote.tsx';

interface MergePreviewProps {
  outfitting: Outfitting;
  /** The item that rises, as it was. */
  first: Item;
  merge: Merge;
}

/** What a merge makes. The stats are the hero's with the item on. */
export function MergePreview({ outfitting, first, merge: { result, refund } }: MergePreviewProps) {
  const { content } = outfitting;
  const type = content.items.get(result.type);
  const [was, is] = [rarityOf(content, first.rarity), rarityOf(content, result.rarity)];
  const [before, after] = [sheetWith(outfitting, first), sheetWith(outfitting, result)];
  const had = rarityBonuses(type, first.rarity);
  return (
    <>
      <dl class="sheet-table well merge-facts">
        <div>
          <dt>
            <RarityPips rarity={rarityLook(content, result.rarity)} />
          </dt>
          <dd>
            Refund <Coins count={refund} />
          </dd>
        </div>
        <div>
          <dt>Level</dt>
          <dd>
            <Change
              way="up"
              was={`${first.level} / ${was.levelCap}`}
              is={`${result.level} / ${is.levelCap}`}
            />
          </dd>
        </div>
        {changesBetween(before, after).map((name) => (
          <div key={name}>
            <dt>{FIGURES[name].name}</dt>
            <dd>
              <FigureChange name={name} value={after[name]} before={before[name]} />
            </dd>
          </div>
        ))}
        <div>
          <dt>Points in one attribute</dt>
          <dd>
            <Change way="up" was={`${was.pointCap}`} is={`${is.pointCap}`} />
          </dd>
        </div>
      </dl>
      {rarityBonuses(type, result.rarity)
        .filter((perk) => !had.includes(perk))
        .map((perk) => (
          <PerkNote key={perk.id} content={content} perk={perk}>
            <Icon name="star" /> New bonus
          </PerkNote>
        ))}
    </>
  );
}

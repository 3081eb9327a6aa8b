import type { ComponentChildren } from 'preact';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { counted } from '../../../../ui/wording.ts';
import type { Preset } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { GunStrip } from '../parts/GunStrip.tsx';
import { PartDetails } from '../parts/PartDetails.tsx';
import { PartTile } from '../parts/PartTile.tsx';
import { killsOf } from '../profile.ts';
import { PartWords } from '../Wording.tsx';
import { BEHAVIOUR_NAMES } from '../words.ts';
import { carriersOf, dropRuleOf, type Hunter, killsToCertainDrop, otherSourcesOf } from './hunting.ts';
import { Emblem, Quarry } from './Quarry.tsx';
import './Dossiers.css';

function Dossier({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus to be scrolled
    <div class="dossier album-groups well" tabIndex={0}>
      {children}
    </div>
  );
}

function Pity({ content, hunts, preset }: Hunter & { preset: Preset }) {
  if (!hunts || preset.body.boss) return null;
  const { pity } = content.campaign.drops;
  const left = killsToCertainDrop(content, hunts, preset);
  return (
    <p class="pity">
      <span class="pity-pips">
        {Array.from({ length: pity }, (_, kill) => (
          <span key={kill} data-counted={kill < pity - left || undefined} />
        ))}
      </span>
      {left === 1 ? 'The next kill drops a part.' : `A drop within ${left} kills.`}
    </p>
  );
}

export function TankDossier(props: Hunter & { preset: Preset }) {
  const { content, profile, preset } = props;
  const isMet = hasSeen(profile, preset);
  return (
    <Dossier>
      <div class="dossier-head">
        <Emblem preset={preset} isMet={isMet} />
        <div>
          <h3 class="inked">{preset.name}</h3>
          <p class="quiet">
            {BEHAVIOUR_NAMES[preset.behaviour]} ·{' '}
            {isMet ? counted(killsOf(profile, preset), 'kill') : 'not met yet'}
          </p>
        </div>
      </div>
      {isMet && <p>{preset.body.about}</p>}
      <h4 class="caption inked">Drops</h4>
      <Pity {...props} />
      {preset.carries.map((part) => (
        <p key={part.id} class="dossier-drop">
          <PartTile part={part} plain />
          <span>
            <strong class="inked">{part.name}</strong> <PartWords content={content} part={part} />
          </span>
        </p>
      ))}
      <p class="quiet">{dropRuleOf(content, preset.body.boss)}</p>
      {preset.guns.map(({ id, name, row }) => (
        <div key={id} class="dossier-gun">
          <h4 class="caption inked">{name}</h4>
          <GunStrip row={row} />
        </div>
      ))}
    </Dossier>
  );
}

export function PartDossier(props: Hunter & { part: Part }) {
  const { content, profile, part } = props;
  const carriers = carriersOf(content, part);
  return (
    <Dossier>
      <PartDetails content={content} part={part} />
      <h4 class="caption inked">{carriers.length > 0 ? 'Dropped by' : 'No tank drops it'}</h4>
      {carriers.map(({ dungeon, preset }) => (
        <Quarry key={`${dungeon.id} ${preset.id}`} preset={preset} isMet={hasSeen(profile, preset)}>
          {dungeon.name}
        </Quarry>
      ))}
      <p class="quiet">{otherSourcesOf(content, part)}</p>
    </Dossier>
  );
}

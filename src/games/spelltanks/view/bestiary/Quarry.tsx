import type { ComponentChildren } from 'preact';
import { Picture } from '../../../../ui/Icon.tsx';
import type { Preset } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { PartTile } from '../parts/PartTile.tsx';
import { portraitOf } from '../portraits.ts';
import { BEHAVIOUR_NAMES } from '../words.ts';
import './Quarry.css';

/** A tank on its own colour, `--emblem` wide. One that has not been met is a silhouette. */
export function Emblem({ preset, isMet = true }: { preset: Preset; isMet?: boolean }) {
  return (
    <span class="emblem" style={{ '--colour': preset.colour }} data-unmet={!isMet || undefined}>
      <Picture src={portraitOf(preset.body)} />
    </span>
  );
}

function PartNames({ parts }: { parts: readonly Part[] }) {
  return (
    <span class="part-names">
      {parts.map((part) => (
        <span key={part.id}>
          <PartTile part={part} plain /> {part.name}{' '}
        </span>
      ))}
    </span>
  );
}

interface QuarryProps {
  preset: Preset;
  isMet?: boolean;
  /** In place of what it drops. */
  children?: ComponentChildren;
}

/** A tank in brief, for a hunter. */
export function Quarry({ preset, isMet, children }: QuarryProps) {
  return (
    <div class="quarry well">
      <Emblem preset={preset} isMet={isMet} />
      <p>
        <strong class="inked">{preset.name}</strong>{' '}
        <span class="quiet">{BEHAVIOUR_NAMES[preset.behaviour]}</span>
      </p>
      <p>{children ?? <PartNames parts={preset.carries} />}</p>
    </div>
  );
}

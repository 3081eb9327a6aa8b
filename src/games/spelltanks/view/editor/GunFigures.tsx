import { Said } from '../../../../ui/Prose.tsx';
import { assemble } from '../../rules/gun/assembly.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Firing } from '../../rules/range.ts';
import { type Findings, type Specification, TRIAL_SECONDS } from '../../rules/trial.ts';
import { explosionOf, rounded, sumOf } from './figure-words.ts';
import type { Appraisal } from './use-appraisal.ts';
import './GunFigures.css';

interface FigureProps {
  label: string;
  /** Its text, once it is known. */
  value: string | number | undefined;
  /** The same figure as a number, after the last edit and before it. */
  change: readonly [now: number | undefined, before: number | undefined];
  better: 'higher' | 'lower';
  /** Comes before the note, and is left out where room is short. */
  aside?: string;
  note?: string;
}

function Change({ change: [now, before], better }: Pick<FigureProps, 'change' | 'better'>) {
  if (now === undefined || before === undefined || rounded(now) === rounded(before)) return null;
  const hasRisen = now > before;
  const amount = rounded(Math.abs(rounded(now) - rounded(before)));
  return (
    <span class="gun-change" data-risen={hasRisen} data-better={hasRisen === (better === 'higher')}>
      <span class="spoken-only">{hasRisen ? 'up' : 'down'} </span>
      {Number.isFinite(amount) && <span class="figure-amount">{amount}</span>}
    </span>
  );
}

function Figure({ label, value, aside, note, ...change }: FigureProps) {
  return (
    <div class="gun-figure">
      <dt>
        <Said>{label}</Said>
      </dt>
      <dd class="figure-reading">
        <span key={value} class="figure-value inked">
          {value ?? '…'}
        </span>
        <Change {...change} />
      </dd>
      {(aside || note) && (
        <dd class="figure-note">
          <span class="figure-aside">{aside}</span> {note}
        </dd>
      )}
    </div>
  );
}

function enduranceOf(findings: Findings | undefined): number | undefined {
  return findings && (findings.secondsToExplosion ?? Number.POSITIVE_INFINITY);
}

/** Shots a second, once the bar is spent. */
function lastingRateOf({ shotsPerSecond, manaRegen, cost }: Specification): number {
  return Math.min(shotsPerSecond, manaRegen / cost);
}

export function GunFigures({
  row,
  now,
  before,
  firing,
}: {
  row: Row;
  now: Appraisal;
  before: Appraisal | undefined;
  firing: Firing;
}) {
  const gun = assemble(row);
  const { cost, damage, projectiles, shotsPerSecond, manaRegen } = now.specification;
  const was = before?.specification;
  const [found, had] = [now.findings.value, before?.findings.value];
  const drain = `uses ${rounded(cost * shotsPerSecond)} / s, regains ${rounded(manaRegen)} / s`;
  const each = rounded(damage / Math.max(1, projectiles));
  const caveats = [
    gun.volley.length > 1 && 'on average',
    gun.links.length > gun.volley.length && 'before any casts',
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and so must be reachable by keys
    <section class="gun-figures slab lrud-ignore" aria-label="Figures" aria-busy={!found} tabIndex={0}>
      <dl>
        <Figure
          label="Mana / shot"
          value={cost}
          change={[cost, was?.cost]}
          better="lower"
          note={sumOf(gun)}
        />
        <Figure
          label="Damage"
          value={projectiles > 1 ? `${each} × ${projectiles}` : each}
          change={[damage, was?.damage]}
          better="higher"
          aside={caveats.filter(Boolean).join(', ')}
        />
        <Figure
          label="Shots / s"
          value={rounded(shotsPerSecond)}
          change={[shotsPerSecond, was?.shotsPerSecond]}
          better="higher"
        />
        <Figure
          label="Damage / s"
          value={found && rounded(found.damagePerSecond)}
          change={[found?.damagePerSecond, had?.damagePerSecond]}
          better="higher"
          aside="to all,"
          note={`in ${TRIAL_SECONDS} s of ${firing} fire`}
        />
        <Figure
          label="On target"
          value={found && rounded(found.damagePerSecondToMark)}
          change={[found?.damagePerSecondToMark, had?.damagePerSecondToMark]}
          better="higher"
          aside="to the dummy aimed at"
        />
        {firing === 'held' ? (
          <Figure
            label="Explodes"
            value={found && explosionOf(found.secondsToExplosion)}
            change={[enduranceOf(found), enduranceOf(had)]}
            better="higher"
            aside={drain}
          />
        ) : (
          <Figure
            label="Kept up / s"
            value={rounded(lastingRateOf(now.specification))}
            change={[lastingRateOf(now.specification), was && lastingRateOf(was)]}
            better="higher"
            aside={drain}
          />
        )}
        {found && found.healthPerSecond > 0 && (
          <Figure
            label="Health / s"
            value={`−${rounded(found.healthPerSecond)}`}
            change={[found.healthPerSecond, had?.healthPerSecond]}
            better="lower"
          />
        )}
      </dl>
    </section>
  );
}

import type { EntryName } from '../../../engine/core/content.ts';
import type { Study } from '../study.ts';
import { type Change, changesIn, counted, verdictOn } from '../wording.ts';
import { UpgradeTable } from './UpgradeTable.tsx';
import { Whisker } from './Whisker.tsx';

function Difference({ label, before, after, change, style, suffix }: Change) {
  const reach = (change && Math.max(-change.low, change.high)) || 1;
  return (
    <div class="card tile">
      <dt>{label}</dt>
      <dd>
        <strong>
          {before} → {after}
        </strong>
        <Whisker estimate={change} scale={{ min: -reach, max: reach, mark: 0, style }} judged />
        <small>
          {suffix && `${suffix.trim()}: `}
          {verdictOn(change)}
        </small>
      </dd>
    </div>
  );
}

function Entries({ verb, entries }: { verb: string; entries: EntryName[] }) {
  if (entries.length === 0) return null;
  return (
    <p>
      <b>{verb}</b> {entries.map(({ name, kind }) => `${name} (${kind})`).join(', ')}
    </p>
  );
}

export function Packs({ study, changedRuns }: { study: Study; changedRuns: number }) {
  const own = study.findings.upgrades.filter(({ fromPack }) => fromPack);
  return (
    <section id="packs">
      <h2>Without and with the packs</h2>
      <p class="note">
        Each seed was played both ways, and {changedRuns} of {counted(study.findings.runs, 'run')} changed.
      </p>
      <dl class="tiles changes">
        {changesIn(study).map((change) => (
          <Difference key={change.label} {...change} />
        ))}
      </dl>
      <div class="card packs">
        {study.packs.map(({ name, about, added, replaced }) => (
          <div key={name}>
            <h3>{name}</h3>
            {about && <p class="note">{about}</p>}
            <Entries verb="Adds" entries={added} />
            <Entries verb="Replaces" entries={replaced} />
          </div>
        ))}
        {own.length > 0 && <UpgradeTable study={study} upgrades={own} />}
      </div>
    </section>
  );
}

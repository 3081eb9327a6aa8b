// How runs went: where they ended, and what hurt whom.

import type { Findings, Source } from '../../../engine/balance/findings.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Study } from '../study.ts';
import { counted } from '../wording.ts';
import { Chart } from './Chart.tsx';
import { sourcesChart, survivalChart, tollChart } from './charts.ts';

const SOURCES_CHARTED = 10;

/** The largest, any from a pack, and the rest as one. */
function shortened(all: Source[]): Source[] {
  const kept = all.filter(({ fromPack }, at) => at < SOURCES_CHARTED || fromPack);
  const rest = all.filter((source) => !kept.includes(source));
  if (rest.length <= 1) return all;
  const [perRun, share] = [sum(rest, (source) => source.perRun), sum(rest, (source) => source.share)];
  return [...kept, { name: counted(rest.length, 'other'), fromPack: false, perRun, share }];
}

interface SourcesProps {
  study: Study;
  list: keyof Pick<Findings, 'deaths' | 'damageDealt' | 'damageTaken'>;
  title: string;
  note: string;
}

function Sources({ study: { findings, comparison }, list, title, note }: SourcesProps) {
  if (findings[list].length === 0) return <Chart title={title} note="None, in these runs." drawing={null} />;
  const pair = {
    shown: shortened(findings[list]),
    withoutPacks: comparison?.withoutPacks.findings[list] ?? [],
  };
  return (
    <Chart
      title={title}
      note={[note, comparison && ' A tick marks the figure without the packs.']}
      drawing={sourcesChart(pair, list === 'damageDealt' ? 'hero' : 'harm')}
    />
  );
}

export function Course({ study }: { study: Study }) {
  const { unit, findings, comparison } = study;
  const stops = { shown: findings.stops, withoutPacks: comparison?.withoutPacks.findings.stops ?? [] };
  const dashes = comparison && ' Dashes are without the packs.';
  const perVisit = [`For each run that came to the ${unit}.`, dashes];
  return (
    <>
      <section id="survival">
        <h2>Survival</h2>
        <div class="pair">
          <Chart
            title={`Survival by ${unit}`}
            note={['The runs that got this far or won sooner.', dashes]}
            drawing={survivalChart(stops, unit)}
          />
          <Chart title={`Deaths by ${unit}`} note={perVisit} drawing={tollChart(stops, unit, 'deaths')} />
          <Sources study={study} list="deaths" title="Causes of death" note="What struck last." />
          <Chart
            title={`Damage taken by ${unit}`}
            note={perVisit}
            drawing={tollChart(stops, unit, 'damageTaken')}
          />
        </div>
      </section>
      <section id="damage">
        <h2>Damage by source</h2>
        <div class="pair">
          <Sources study={study} list="damageDealt" title="Damage dealt" note="Overkill is not counted." />
          <Sources
            study={study}
            list="damageTaken"
            title="Damage taken"
            note="By the enemy or hazard behind it."
          />
        </div>
      </section>
    </>
  );
}

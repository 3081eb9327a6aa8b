import { FEWEST_TAKERS, ranked, type Upgrade } from '../../../engine/balance/findings.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Study } from '../study.ts';
import { counted, EDGE_STYLES, edgeHeading, percent } from '../wording.ts';
import { type Scale, Whisker } from './Whisker.tsx';

/** The same for every table of a report, so that their rows can be compared. */
function scalesOf({
  findings: { upgrades, winRate },
  yardstick,
}: Study): Record<'pick' | 'win' | 'edge', Scale> {
  const ends = ranked(upgrades, yardstick).flatMap(({ edge }) => [-edge.low, edge.high]);
  const reach = ends.length > 0 ? Math.max(...ends) : 1;
  const picks = sum(upgrades, ({ pickRate, offers }) => (pickRate?.value ?? 0) * offers);
  const offers = sum(upgrades, (upgrade) => upgrade.offers);
  return {
    pick: { min: 0, max: 1, mark: picks / Math.max(1, offers), style: percent },
    win: { min: 0, max: 1, mark: winRate?.value ?? 0, style: percent },
    edge: { min: -reach, max: reach, mark: 0, style: EDGE_STYLES[yardstick] },
  };
}

export function UpgradeTable({ study, upgrades }: { study: Study; upgrades: Upgrade[] }) {
  const scales = scalesOf(study);
  return (
    <table class="upgrades">
      <thead>
        <tr>
          <th scope="col">Upgrade</th>
          <th scope="col">Pick rate</th>
          <th scope="col">Win rate</th>
          <th scope="col">{edgeHeading(study)}</th>
        </tr>
      </thead>
      <tbody>
        {upgrades.map(({ id, name, fromPack, offers, takers, pickRate, winRate, edge }) => (
          <tr key={id} class={fromPack ? 'from-pack' : undefined}>
            <th scope="row">
              {name} {fromPack && <span class="badge">pack</span>}{' '}
              <small>{offers > 0 ? `taken in ${counted(takers, 'run')}` : 'never offered'}</small>
            </th>
            <td>
              <Whisker estimate={pickRate} scale={scales.pick} />
            </td>
            <td>
              <Whisker estimate={winRate} scale={scales.win} />
            </td>
            <td>
              <Whisker
                estimate={edge[study.yardstick]}
                scale={scales.edge}
                judged={takers >= FEWEST_TAKERS}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

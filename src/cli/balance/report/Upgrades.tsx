import { FEWEST_TAKERS, ranked } from '../../../engine/balance/findings.ts';
import { isClear } from '../../../engine/balance/intervals.ts';
import type { Study } from '../study.ts';
import { tenths } from '../wording.ts';
import { UpgradeTable } from './UpgradeTable.tsx';

/** The share of 95% intervals that miss. */
const FALSE_ALARMS = 0.05;

export function Upgrades({ study }: { study: Study }) {
  const { unit, yardstick, findings } = study;
  const ranking = ranked(findings.upgrades, yardstick);
  const inOrder = ranking.map(({ upgrade }) => upgrade);
  const others = findings.upgrades
    .filter((one) => !inOrder.includes(one))
    .sort((a, b) => b.takers - a.takers);
  const clear = ranking.filter(({ edge }) => isClear(edge));
  return (
    <section id="upgrades">
      <h2>Upgrades</h2>
      {ranking.length > 0 && (
        <div class="card">
          <h3>Strongest to weakest</h3>
          <p class="note">
            A late upgrade has a high win rate merely because only long runs see it. So these are ranked by
            their <a href="#method">edge</a> over the runs that picked something else in the same {unit}.
            Clear edges are coloured: {clear.length} of {ranking.length}, where chance alone would give about{' '}
            {tenths(ranking.length * FALSE_ALARMS)}.
          </p>
          <UpgradeTable study={study} upgrades={inOrder} />
        </div>
      )}
      {others.length > 0 && (
        <div class="card">
          <h3>Not ranked</h3>
          <p class="note">
            Fewer than {FEWEST_TAKERS} runs took each of these, or all the runs to compare ended alike. More
            runs or another bot may tell.
          </p>
          <UpgradeTable study={study} upgrades={others} />
        </div>
      )}
    </section>
  );
}

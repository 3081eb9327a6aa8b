import type { Study } from '../study.ts';

export function Method({ study: { unit, yardstick, findings, comparison } }: { study: Study }) {
  const outcome =
    yardstick === 'depth'
      ? `how many ${unit}s further its takers went (a win counts as one past the last)`
      : 'how much more often its takers won';
  return (
    <section id="method">
      <h2>Method</h2>
      <dl class="card method">
        <dt>Bots</dt>
        <dd>
          Every run was played by a bot. Bots compare builds; they do not say how hard a person finds a game.
        </dd>
        <dt>Intervals</dt>
        <dd>
          Every range and band is a 95% interval: Wilson's for a rate, and Student's for a mean. Four times
          the runs makes one half as wide. A figure is "clear" when its interval leaves out zero.
        </dd>
        {findings.upgrades.length > 0 && (
          <>
            <dt>Pick rate and win rate</dt>
            <dd>
              The share of its offers that were taken, and the share of the runs that took it which were won.
              The upright lines are the rates of all offers and of all runs.
            </dd>
            <dt>Edge</dt>
            <dd>
              For each {unit} in which an upgrade was first taken, {outcome} than the runs that picked
              something else there; averaged with Mantel and Haenszel's weights. Both sides had survived
              equally long, so an upgrade gains nothing by coming late. Where a bot picks at random, that is a
              fair trial. Where it chooses, or an upgrade needs others or costs money, the edge also reflects
              the builds that take it.
            </dd>
          </>
        )}
        {comparison && (
          <>
            <dt>Packs</dt>
            <dd>
              A difference is the mean over the seeds of the run with the packs less the run without. The win
              rate's interval is Bonett and Price's, for pairs. All other figures are with the packs.
            </dd>
          </>
        )}
      </dl>
    </section>
  );
}

import { Entry } from '../../../ui/Entry.tsx';
import { withOwnMap } from '../rules/content.ts';
import type { Content } from '../rules/content-types.ts';
import { isFinished } from '../rules/run.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { beatsPar, stopwatchOf } from './times.ts';

/** The knight never holds anything but his hammer, so the rest is his splits. */
export function Build({ content, state }: { content: Content; state: State }) {
  const { levels } = withOwnMap(content, state.map);
  const { level, coinsTaken } = state.climb;
  const now = { level: level.id, ticks: state.lap.ticks, coins: coinsTaken.length };
  const laps = isFinished(state) ? state.splits : [...state.splits, now];
  return (
    <div class="entries">
      <Entry picture={art.get('hammer-head')} title="Gavel" text="One hammer, retired." />
      {laps.map((lap) => {
        const played = levels.find(lap.level);
        const hasMedal = lap !== now && played && beatsPar(lap.ticks, played);
        const notes = [stopwatchOf(lap.ticks), `${lap.coins}/${played?.coins.length ?? '?'} coins`];
        return (
          <Entry
            key={lap.level}
            picture={art.get(hasMedal ? 'medal' : 'stopwatch')}
            title={played?.name ?? lap.level}
            text={[...notes, hasMedal && 'under par', lap === now && 'so far'].filter(Boolean).join(' · ')}
          />
        );
      })}
    </div>
  );
}

import { Picture } from '../../../../ui/Icon.tsx';
import type { Course } from '../../rules/content-types.ts';
import { lastRoom } from '../../rules/route.ts';
import { art } from '../art.ts';
import './Trail.css';

/** A course as a road, filled as far as `room`, with a boss at the end of each set of ten. */
export function Trail({ course, room }: { course: Course; room: number }) {
  const { bosses } = course;
  const share = room / lastRoom(course);
  return (
    <div class="trail" style={{ '--full': `${100 * share}%` }}>
      {bosses.map((boss, index) => (
        <span key={index} title={boss.name} data-reached={(index + 1) / bosses.length <= share || undefined}>
          <Picture src={art.get(boss.sprite)} />
        </span>
      ))}
    </div>
  );
}

import { attemptOn, type Records } from '../engine/runs/records.ts';
import './RecentDays.css';

const DAYS_SHOWN = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What to tell the player of today's daily run. */
export function dailyRule(records: Records, day: string): string {
  return attemptOn(records, day)
    ? "Today's attempt is recorded. Later ones are practice, and count for nothing."
    : 'Everyone gets the same run today. Your first attempt is the one recorded.';
}

/** The depth and the score of each daily run of the week that ends on `day`. */
export function RecentDays({ records, day }: { records: Records; day: string }) {
  const dates = Array.from(
    { length: DAYS_SHOWN },
    (_, place) => new Date(Date.parse(day) - (DAYS_SHOWN - 1 - place) * DAY_MS),
  );
  return (
    <ol class="week">
      {dates.map((date) => {
        const attempt = attemptOn(records, date.toISOString().slice(0, day.length));
        return (
          <li key={date.getTime()} class="well" data-won={attempt?.won || undefined}>
            <span class="quiet">{date.toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' })}</span>
            <span class="inked">{attempt?.won ? 'Won' : (attempt?.depth ?? '–')}</span>
            <span>{attempt?.score}</span>
          </li>
        );
      })}
    </ol>
  );
}

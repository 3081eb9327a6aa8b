import { sum } from '../engine/core/maths.ts';
import './DamageReport.css';

const MOST_ROWS = 8;

export interface DamageSource {
  source: string;
  amount: number;
  colour?: string;
}

/** The greatest first. Those that do not fit are added up in the last row. */
function rowsOf(sources: readonly DamageSource[]): DamageSource[] {
  const ranked = sources.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);
  if (ranked.length <= MOST_ROWS) return ranked;
  const rest = ranked.slice(MOST_ROWS - 1);
  return [
    ...ranked.slice(0, MOST_ROWS - 1),
    { source: `${rest.length} others`, amount: sum(rest, ({ amount }) => amount) },
  ];
}

export function DamageReport({ sources }: { sources: readonly DamageSource[] }) {
  const rows = rowsOf(sources);
  if (rows.length === 0) return null;
  const most = Math.max(...rows.map(({ amount }) => amount));
  return (
    <>
      <h3 class="caption inked">Damage dealt</h3>
      <dl class="damage-report">
        {rows.map(({ source, amount, colour }) => (
          <div key={source} style={{ '--full': `${(100 * amount) / most}%`, '--bar': colour }}>
            <dt>{source}</dt>
            <dd class="inked">{Math.round(amount).toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

import { Picture } from './Icon.tsx';
import './ActionFace.css';

/** A sweep moves in this many steps, so that it redraws far less often than the game does. */
const SWEEP_STEPS = 24;

export interface Readiness {
  /** How many uses are in hand, of the most there can be. */
  charges: number;
  mostCharges: number;
  /** How far the next has come, from 0 to 1. */
  refill: number;
}

/** `charges` may have a fraction, which is the next one's progress. */
export function readinessOf(charges: number, mostCharges: number): Readiness {
  const whole = Math.min(mostCharges, Math.floor(charges));
  const refill = whole === mostCharges ? 0 : Math.floor((charges - whole) * SWEEP_STEPS) / SWEEP_STEPS;
  return { charges: whole, mostCharges, refill };
}

/** What an action's button shows: its picture, a sweep while it is spent, and pips if it has several charges. */
export function ActionFace({ picture, readiness }: { picture: string | undefined; readiness: Readiness }) {
  const { charges, mostCharges, refill } = readiness;
  const fillOf = (pip: number) => (pip === charges ? refill : Number(pip < charges));
  return (
    <span class="action-face" data-ready={charges > 0 || undefined}>
      <Picture src={picture} />
      {charges === 0 && <span class="action-sweep" style={{ '--turned': `${refill}turn` }} />}
      {mostCharges > 1 && (
        <span class="action-charges">
          {Array.from({ length: mostCharges }, (_, pip) => (
            <span
              key={pip}
              data-ready={pip < charges || undefined}
              style={{ '--full': `${100 * fillOf(pip)}%` }}
            />
          ))}
        </span>
      )}
    </span>
  );
}

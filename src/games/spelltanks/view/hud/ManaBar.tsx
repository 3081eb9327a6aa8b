import type { ManaState } from '../../rules/gun/mana.ts';
import './Gauge.css';

/** The bar warns once it holds no more than this many shots, and half or less. */
const LOW_SHOTS = 3;

interface ManaBarProps {
  mana: number;
  max: number;
  state: ManaState;
  /** Of the next shot. */
  cost: number;
}

type Stage = ManaState | 'low' | 'last';

const WARNINGS: Record<Stage, string> = {
  ready: '',
  low: 'Low mana',
  last: 'Next shot explodes!',
  stalled: 'Exploded! No mana',
  locked: 'Refilling: can’t fire',
};

function stageOf({ mana, max, state, cost }: ManaBarProps): Stage {
  if (state !== 'ready') return state;
  if (mana <= cost) return 'last';
  return mana <= LOW_SHOTS * cost && mana <= max / 2 ? 'low' : 'ready';
}

/** The pale end of the bar is what the next shot will take. It is `--gauge` high. */
export function ManaBar(props: ManaBarProps) {
  const { mana, max, state, cost } = props;
  const stage = stageOf(props);
  const kept = state === 'ready' ? Math.max(0, mana - cost) : mana;
  return (
    <div class="gauge mana-gauge" data-stage={stage}>
      <meter class="spoken-only" aria-label="Mana" value={mana} max={max} />
      <div class="gauge-fill mana-next" style={{ '--share': mana / max }} />
      <div class="gauge-fill mana-kept" style={{ '--share': kept / max }} />
      <span class="gauge-text inked">
        {Math.floor(mana)}
        {stage === 'ready' && ` / ${max}`}
      </span>
      <span class="gauge-text gauge-note inked">{WARNINGS[stage]}</span>
    </div>
  );
}

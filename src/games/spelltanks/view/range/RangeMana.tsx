import { assemble } from '../../rules/gun/assembly.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Firing } from '../../rules/range.ts';
import { ManaBar } from '../hud/ManaBar.tsx';
import type { RangePlay } from './range-play.ts';

/** Apart from what holds it, because it renders on most frames. */
export function RangeMana({ play, row, firing = 'held' }: { play: RangePlay; row: Row; firing?: Firing }) {
  // A paced gun never fires the shot that the bar would warn of.
  return <ManaBar {...play.mana.value} cost={firing === 'held' ? assemble(row).cost : 0} />;
}

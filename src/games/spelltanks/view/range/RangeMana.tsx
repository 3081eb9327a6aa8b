import { assemble } from '../../rules/gun/assembly.ts';
import type { Row } from '../../rules/gun/parts.ts';
import { ManaBar } from '../hud/ManaBar.tsx';
import type { RangePlay } from './range-play.ts';

/** Apart from what holds it, because it renders on most frames. */
export function RangeMana({ play, row }: { play: RangePlay; row: Row }) {
  return <ManaBar {...play.mana.value} cost={assemble(row).cost} />;
}

import { padFor } from '../arena/pad.ts';
import { ticksIn } from '../core/game.ts';
import { pickOne, rollIn, rollInt, type Stream } from '../core/random.ts';
import { HEADINGS, STILL } from './courses.ts';
import type { Decision } from './holding.ts';
import { QUICKEST_DECISION_TICKS } from './skill.ts';

const HOLD_TICKS = { min: QUICKEST_DECISION_TICKS, max: ticksIn(0.5) };
const AIM = { min: -300, max: 300 };
const MOVES = [STILL, ...HEADINGS];

/** Any pad at all, for a game with this many buttons. */
export function flail(stream: Stream, buttonCount: number): Decision {
  const pad = padFor({
    move: pickOne(stream, MOVES),
    aim: { x: rollIn(stream, AIM), y: rollIn(stream, AIM) },
    buttons: rollInt(stream, 0, (1 << buttonCount) - 1),
  });
  return { pad, ticks: rollIn(stream, HOLD_TICKS) };
}

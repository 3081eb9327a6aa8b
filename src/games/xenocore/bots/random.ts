import { padFor } from '../../../engine/arena/pad.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { pickOne, rollIn, rollInt, type Stream } from '../../../engine/core/random.ts';
import { EVERY_BUTTON } from '../rules/pad.ts';
import { HEADINGS, STILL } from './courses.ts';
import type { Decision } from './holding.ts';
import { QUICKEST_DECISION_TICKS } from './skill.ts';

const HOLD_TICKS = { min: QUICKEST_DECISION_TICKS, max: ticksIn(0.5) };
const AIM = { min: -300, max: 300 };
const MOVES = [STILL, ...HEADINGS];

export function flail(stream: Stream): Decision {
  const pad = padFor({
    move: pickOne(stream, MOVES),
    aim: { x: rollIn(stream, AIM), y: rollIn(stream, AIM) },
    buttons: rollInt(stream, 0, EVERY_BUTTON),
  });
  return { pad, ticks: rollIn(stream, HOLD_TICKS) };
}

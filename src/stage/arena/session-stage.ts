import type { GameTypes } from '../../engine/core/game.ts';
import { audio } from '../../platform/audio/audio.ts';
import type { Frame } from '../../platform/play/fixed-step.ts';
import type { Seat, Session } from '../../platform/play/session.ts';
import type { Canvas } from './canvas.ts';
import type { RoomStage } from './room-stage.ts';

/** Under a menu little moves, so the room is drawn less often. */
const REST_MS = { playing: 0, choosing: 100, paused: 500 };

/** What a stage that shows a run asks of its session. */
export function cuesFrom<T extends GameTypes>(session: Session<T>) {
  return { hitStop: (ms: number) => session.hitStop(ms), onLost: () => session.pause(), play: audio.play };
}

/** The moment that a frame shows, and how long the screen may rest after it. */
export function paceOf<T extends GameTypes>({ run, paused }: Pick<Seat<T>, 'run' | 'paused'>, frame: Frame) {
  const { kind } = run.status;
  const awakeRestMs = kind === 'choosing' ? REST_MS.choosing : REST_MS.playing;
  // With no ticks running, the share of one that has passed means nothing.
  return {
    alpha: kind === 'running' ? frame.alpha : 1,
    restMs: paused.peek() ? REST_MS.paused : awakeRestMs,
  };
}

export function drawSession<T extends GameTypes>(
  stage: RoomStage,
  session: Session<T>,
  frame: Frame,
  drawOwn: (canvas: Canvas) => void,
): void {
  const { alpha, restMs } = paceOf(session, frame);
  stage.draw(alpha, frame.elapsedMs, restMs, drawOwn);
}

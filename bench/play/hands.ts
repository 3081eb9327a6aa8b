// Takes a player's place in a run. The controls are still read, and all else goes on as it does in play. Each
// frame is told that a fixed time has passed, so the work in it does not depend on how fast frames are drawn.

import { type GameId, loadGame } from '../../src/cli/games.ts';
import { type GameTypes, type Input, isPad, TICKS_PER_SECOND } from '../../src/engine/core/game.ts';
import { openStream } from '../../src/engine/core/random.ts';
import type { Run } from '../../src/engine/runs/run.ts';
import type { State as FoldState } from '../../src/games/fold/rules/state.ts';
import { PlayedSession } from '../../src/platform/play/played-session.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The longest frame that a session plays in full. */
const HURRIED_TICKS = 6;
/** No scene holds play up for this many frames. */
const MOST_IDLE_FRAMES = 600;
const TURNS_A_SECOND = 2;

interface Driver {
  ticksAFrame: number;
  /** Undefined once it has finished. */
  next(run: Run): Input<GameTypes> | undefined;
  finish(run: Run): void;
}

let driver: Driver | undefined;
let idleFrames = 0;
const { advance, send } = PlayedSession.prototype;

function sendNext(session: PlayedSession<GameTypes>): 'ok' | 'refused' {
  idleFrames = 0;
  const input = session.run.status.kind === 'ended' ? undefined : driver?.next(session.run);
  if (input) return send.call(session, input);
  driver?.finish(session.run);
  driver = undefined;
  return 'refused';
}

/** The Fold takes pads, except on its board. */
function awaitsMove({ run, presenter }: PlayedSession<GameTypes>): boolean {
  return run.game.id === 'fold' && (run.state as FoldState).scene.way === 'board' && !presenter?.isBusy?.();
}

/** From now on, no run moves unless it is driven. */
export function holdPlay(): void {
  PlayedSession.prototype.send = function (input) {
    return isPad(input) ? sendNext(this) : 'refused';
  };
  PlayedSession.prototype.advance = function () {
    if (!driver || !this.presenter) return;
    const { ticksAFrame } = driver;
    console.timeStamp('frame');
    if (++idleFrames > MOST_IDLE_FRAMES) throw new Error(`${this.run.game.id} asks for no input`);
    this.paused.value = false;
    if (this.run.status.kind !== 'running' || !this.presenter.readPad || awaitsMove(this)) sendNext(this);
    advance.call(this, ticksAFrame * TICK_MS);
  };
}

function drive(ticksAFrame: number, next: Driver['next']): Promise<Run> {
  return new Promise((finish) => {
    driver = { ticksAFrame, next, finish };
  });
}

let drawCalls = 0;
const gl = WebGL2RenderingContext.prototype;
gl.drawElements = new Proxy(gl.drawElements, {
  apply(draw, context, args) {
    drawCalls++;
    Reflect.apply(draw, context, args);
  },
});

/** Gives the hash that they lead to, and the most draw calls in a frame. */
export async function playInputs(inputs: Input<GameTypes>[]) {
  let played = 0;
  const callsByFrame: number[] = [];
  let request = requestAnimationFrame(function count() {
    callsByFrame.push(drawCalls);
    drawCalls = 0;
    request = requestAnimationFrame(count);
  });
  const run = await drive(1, () => inputs[played++]);
  cancelAnimationFrame(request);
  return { hash: run.hash(), drawCalls: Math.max(...callsByFrame) };
}

/** An expert plays in a hurry. It gives the seconds played, which are fewer if the run ends. */
export async function letBotPlay(id: GameId, seconds: number): Promise<number> {
  const { autoplay } = await loadGame(id);
  const inputsASecond = id === 'crawler' ? TURNS_A_SECOND : TICKS_PER_SECOND;
  let bot: ReturnType<typeof autoplay.createBot> | undefined;
  let played = 0;
  await drive(HURRIED_TICKS, ({ loaded, state, premise }) => {
    if (played >= seconds * inputsASecond) return undefined;
    played++;
    bot ??= autoplay.createBot('expert', loaded.content, openStream(premise.seed, 'bot'));
    return bot.decide(state);
  });
  return played / inputsASecond;
}

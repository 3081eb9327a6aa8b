import type { GameTypes } from '../../src/engine/core/game.ts';
import { WatchedSession } from '../../src/platform/play/watched-session.ts';

let onDrawn: ((session: WatchedSession<GameTypes>) => void) | undefined;
const { advance } = WatchedSession.prototype;

WatchedSession.prototype.advance = function (elapsedMs, speed) {
  advance.call(this, elapsedMs, speed);
  if (this.presenter) onDrawn?.(this);
};

/** From moving the timeline of a replay that is held, to the frame after the one that shows that place. */
export function timeSeek(place: number): Promise<number> {
  const timeline = document.querySelector<HTMLInputElement>('.timeline input');
  if (!timeline) throw new Error('no replay is being watched');
  const start = performance.now();
  timeline.valueAsNumber = place;
  timeline.dispatchEvent(new Event('input', { bubbles: true }));
  return new Promise((resolve) => {
    onDrawn = (session) => {
      if (session.place === place) requestAnimationFrame(() => resolve(performance.now() - start));
    };
  });
}

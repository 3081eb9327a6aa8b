import type { Page } from '@playwright/test';

function interceptFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  const request = requestAnimationFrame;
  let lastId = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.display = {
    isHeld: false,
    show(afterMs: number) {
      nowMs += afterMs;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
    },
  };
  request(function frame() {
    request(frame);
    if (!window.display.isHeld) window.display.show(1000 / 60);
  });
}

/** A display whose frames come when the test says, once it is held. Call it before the page loads. */
export async function display(page: Page) {
  await page.addInitScript(interceptFrames);
  return {
    hold: () => page.evaluate(() => Object.assign(window.display, { isHeld: true }) && undefined),
    release: () => page.evaluate(() => Object.assign(window.display, { isHeld: false }) && undefined),
    show: (count: number, apartMs: number) =>
      page.evaluate(
        (frames) => {
          for (let frame = 0; frame < frames.count; frame++) window.display.show(frames.apartMs);
        },
        { count, apartMs },
      ),
  };
}

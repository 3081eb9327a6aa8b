import type { Page } from '@playwright/test';

export const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function nextFrames(page: Page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Real touches, as the browser would get them from a screen. */
export async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async swipe(way: keyof typeof WAYS, x = 195, y = 430) {
      const [across, down] = WAYS[way];
      await touch('touchStart', { x, y });
      for (const distance of [30, 70, 120])
        await touch('touchMove', { x: x + across * distance, y: y + down * distance });
      await touch('touchEnd');
    },
    async hold(locator) {
      const box = await locator.boundingBox();
      await touch('touchStart', { x: box.x + box.width / 2, y: box.y + box.height / 2 });
      await page.waitForTimeout(700);
      await touch('touchEnd');
    },
  };
}

/** Several fingers at once, each with a number of the test's choosing. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type) => (id: number, x: number, y: number) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ id, x, y }] });
  return { land: touch('touchStart'), slide: touch('touchMove'), lift: touch('touchEnd') };
}

const PAD_BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Plugs in a pretend standard gamepad. Call it before the page loads. */
export async function gamepad(page: Page) {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  return {
    async press(...names: (keyof typeof PAD_BUTTONS)[]) {
      for (const name of names) {
        // Held for exactly one frame, however slow that frame is, so that it never repeats.
        await page.evaluate(async (index) => {
          window.pad.buttons[index].pressed = true;
          await new Promise(requestAnimationFrame);
          window.pad.buttons[index].pressed = false;
        }, PAD_BUTTONS[name]);
        await nextFrames(page);
      }
    },
    /** The left stick's x and y, and then the right's. They stay there. */
    lean: (...axes: number[]) => page.evaluate((to) => void Object.assign(window.pad.axes, to), axes),
    unplug: () => page.evaluate(() => Object.assign(window, { pad: null }) && undefined),
  };
}

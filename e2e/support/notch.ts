import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

/** What an iPhone 14's notch and home bar take, in pixels. */
const INSETS = {
  upright: { top: 47, right: 0, bottom: 34, left: 0 },
  sideways: { top: 0, right: 47, bottom: 21, left: 47 },
};

function insetsOf(page: Page) {
  const { width, height } = page.viewportSize();
  return width < height ? INSETS.upright : INSETS.sideways;
}

/** Call it after `finger`: on each load, the latest DevTools session sets the insets. */
export async function addNotch(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: insetsOf(page) });
}

/** No control and no text of the topmost menu, or of the screen, lies under the notch or the home bar. */
export async function expectClearOfNotch(page: Page, name: string) {
  const covered = await page.evaluate((insets) => {
    const top = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
    const hasText = (element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const boxesOf = (element) => {
      const boxes = [element.getBoundingClientRect()];
      for (let outer = element; outer !== top && outer.parentElement; ) {
        outer = outer.parentElement;
        if (getComputedStyle(outer).overflow.includes('auto')) boxes.push(outer.getBoundingClientRect());
      }
      return boxes;
    };
    // Only as much of it counts as the boxes that it scrolls in can show.
    const isCovered = (element) => {
      const widest = (marginOf) => Math.max(...boxesOf(element).map(marginOf));
      const margins = {
        left: widest((box) => box.left),
        top: widest((box) => box.top),
        right: widest((box) => innerWidth - box.right),
        bottom: widest((box) => innerHeight - box.bottom),
      };
      return Object.keys(insets).some((side) => insets[side] > 0 && margins[side] < insets[side] - 1);
    };
    // The shelf's other cards fan out past the screen's edges.
    const exempt = '.spoken-only, [inert], .game-card[aria-current=false], .viewer-picture';
    return [...top.querySelectorAll('#app *')]
      .filter((element) => element.matches('button, input') || hasText(element))
      .filter((element) => element.checkVisibility() && !element.closest(exempt) && isCovered(element))
      .map((element) => element.ariaLabel ?? element.textContent);
  }, insetsOf(page));
  expect(covered, name).toEqual([]);
}

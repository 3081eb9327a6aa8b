import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { button, expect } from './fixtures.ts';

const TOUCH_TARGET_PX = 44;
const SMALLEST_TEXT_PX = 14;

export function animationsEnded(page: Page) {
  return page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ effect, playState }) => playState === 'finished' || effect.getTiming().iterations === Infinity,
      ),
  );
}

export async function expectAccessible(page: Page, name: string) {
  // The site has no frames, so axe need not open a second page each time to gather their results.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ preload: false, resultTypes: ['violations'] }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`),
    name,
  ).toEqual([]);
}

/** Every control is on screen, uncovered and big enough to touch. */
export async function expectControlsToFit(page: Page, name: string) {
  const misfits = await page.evaluate((least) => {
    const top = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
    // The shelf's other cards fan out past the screen's edges.
    const controls = top.querySelectorAll('button:not(.game-card[aria-current=false]), input:not([hidden])');
    return [...controls].flatMap((control) => {
      if (control.closest('.viewer-picture') || !control.checkVisibility()) return [];
      if (top !== document) control.scrollIntoView({ block: 'nearest' });
      // A card may be longer than the box that it scrolls in.
      const target = control.closest('[data-reads]') ?? control;
      const box = target.getBoundingClientRect();
      // Also false for a control that is off the screen.
      const isUncovered = (y) => target.contains(document.elementFromPoint(box.x + box.width / 2, y));
      const reachable = isUncovered(box.top + 2) && isUncovered(box.bottom - 2);
      const fits =
        reachable && box.left >= 0 && box.right <= innerWidth && Math.min(box.width, box.height) >= least;
      return fits ? [] : `${control.ariaLabel ?? control.textContent} ${box.width}×${box.height}`;
    });
  }, TOUCH_TARGET_PX);
  expect(misfits, name).toEqual([]);
}

export async function expectLegible(page: Page, name: string) {
  const tooSmall = await page.evaluate((least) => {
    const hasText = (element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [...document.querySelectorAll('#app *:not(.spoken-only)')]
      .filter((element) => hasText(element) && Number.parseFloat(getComputedStyle(element).fontSize) < least)
      .map(({ textContent }) => textContent);
  }, SMALLEST_TEXT_PX);
  expect(tooSmall, name).toEqual([]);
}

/** Presses some buttons, and checks the screen that they lead to in each of these ways. */
export async function expectUsable(page: Page, name: string, ...presses: string[]) {
  for (const press of presses) await button(page, press).click();
  await animationsEnded(page);
  await expectControlsToFit(page, name);
  await expectLegible(page, name);
  await expectAccessible(page, name);
}

/** The HUD's panels that lie over this part of the 1280 by 720 view. */
export function panelsOver(page: Page, part: { left: number; right: number; top: number; bottom: number }) {
  return page.evaluate(({ left, right, top, bottom }) => {
    const view = document.querySelector('.play-surface').getBoundingClientRect();
    const scale = view.width / 1280;
    const covers = (box) =>
      box.right > view.x + left * scale &&
      box.left < view.x + right * scale &&
      box.bottom > view.y + top * scale &&
      box.top < view.y + bottom * scale;
    const panels = [...document.querySelectorAll('.hud-layer > :not(.banner-place, .hero-peril)')];
    return panels.filter((panel) => covers(panel.getBoundingClientRect())).map(({ className }) => className);
  }, part);
}

/** Returns a function that prints and gives the gzipped size of every script fetched so far. */
export function weighScripts(page: Page) {
  const sizes = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  return async (label: string) => {
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.log(`${label}: ${Math.round(bytes / 1000)} kB of gzipped script`);
    return bytes;
  };
}

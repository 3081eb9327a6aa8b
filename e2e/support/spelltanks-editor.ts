import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { runnerImport } from 'vite';
import { nextFrames } from './devices.ts';
import { button, dialog, expect } from './fixtures.ts';
import { playing } from './real-time.ts';

let loading: Promise<{ module }> | undefined;

export async function guns() {
  loading ??= runnerImport(fileURLToPath(new URL('spelltanks-guns.ts', import.meta.url)));
  return (await loading).module;
}

export async function openRangeWith(page: Page, gun: string) {
  await page.goto((await guns()).linkTo(gun));
  await playing(page);
}

export const editor = (page: Page) => dialog(page, 'Gun editor');
export const spare = (page: Page, name: string) => page.locator(`.spare[aria-label^="${name}:"]`);
export const place = (page: Page, at: number) => page.locator('.rack-slot').nth(at);

export async function openEditorWith(page: Page, gun: string) {
  await openRangeWith(page, gun);
  await button(page, 'Edit').click();
  await expect(editor(page)).toBeVisible();
}

/** The names in the editor's row, with "_" for an empty slot before the last part. */
export function expectRow(page: Page, names: string) {
  const read = async () => {
    const labels = await page
      .locator('.rack-slot')
      .evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
    const words = labels.map((label) => label.match(/: ([^.]*)/)[1].replace('empty', '_'));
    return words.join(' ').replace(/( _)+$/, '');
  };
  return expect.poll(read).toBe(names);
}

export function expectRangeGun(page: Page, names: string) {
  return expect(page.locator('.range-gun .gun-strip')).toHaveAttribute('aria-label', `Gun: ${names}`);
}

export async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Between a place and the one on its left. */
export async function jointBefore(page: Page, at: number) {
  const [left, right] = [await middleOf(place(page, at - 1)), await middleOf(place(page, at))];
  return { x: (left.x + right.x) / 2 + 2, y: right.y };
}

/** The code that drags arrives a moment after the editor. */
function draggingIsReady(page: Page) {
  return page.locator('.handle[data-draggable]').first().waitFor();
}

/** `whileCarried` runs with the part over its target. */
export async function dragWithMouse(page: Page, source: Locator, to, whileCarried = async () => {}) {
  await draggingIsReady(page);
  const from = await middleOf(source);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await whileCarried();
  await page.mouse.up();
}

export async function dragWithFinger(page: Page, touches, from, to) {
  await draggingIsReady(page);
  await touches.land(1, from.x, from.y);
  for (const share of [0.2, 0.5, 1])
    await touches.slide(1, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  await nextFrames(page);
  await touches.lift(1, to.x, to.y);
}

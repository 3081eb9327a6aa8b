import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, dialog, expect } from './fixtures.ts';

/** A colour that no game draws with. */
const MARKER = [1, 254, 253];

/** A picture that is all the marker's colour. */
export function markedSvg(inside = '', attributes = '') {
  const square = `<rect width='160' height='160' fill='rgb(${MARKER})'/>`;
  return `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 160 160' ${attributes}>${square}${inside}</svg>`;
}

export function exampleOf(game: string) {
  return JSON.parse(readFileSync(`examples/packs/${game}.json`, 'utf8'));
}

/** It redraws the door, which every room has. */
export function crawlerPack(name: string, svg = markedSvg()) {
  return { name, art: { door: svg, 'door-open': svg } };
}

export async function openPacks(page: Page, game: string) {
  await page.goto(`#/${game}`);
  if (game === 'stillshot') await page.getByRole('tab', { name: /^Records/ }).click();
  await button(page, /^Packs/).click();
}

export function note(page: Page) {
  return dialog(page, 'Packs').getByRole('status');
}

export function choosePack(page: Page, name: string, pack: object | string) {
  const buffer = Buffer.from(typeof pack === 'string' ? pack : JSON.stringify(pack, null, 2));
  return dialog(page, 'Packs')
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer });
}

export async function dropPack(page: Page, name: string, pack: object) {
  await page.locator('main').waitFor({ state: 'attached' });
  await page.evaluate(
    ([fileName, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, JSON.stringify(pack)],
  );
}

export async function removePack(page: Page, name: string) {
  await button(page, `Remove ${name}`).click();
  await button(page, 'Remove').click();
  await expect(note(page)).toContainText('was removed');
}

/** Whether the play area has any of the marker's colour in it. */
export function showsMarker(page: Page) {
  return page.locator('canvas[data-screen]').evaluate((canvas: HTMLCanvasElement, marker) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    for (let pixel = 0; pixel < data.length; pixel += 4) {
      if (marker.every((level, at) => Math.abs(data[pixel + at] - level) < 3)) return true;
    }
    return false;
  }, MARKER);
}

export function expectMarker(page: Page) {
  return expect.poll(() => showsMarker(page), { timeout: 60_000 }).toBe(true);
}

/** The pictures on the page that are blank or broken. */
export function blankPictures(page: Page) {
  return page.evaluate(async () => {
    const failures = [...document.images].map((image) =>
      image.decode().then(
        () => [],
        () => [image.outerHTML.slice(0, 200)],
      ),
    );
    return (await Promise.all(failures)).flat();
  });
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { jsonFrom } from '../../src/cli/testing/fivefold.ts';
import { nextFrames } from './devices.ts';
import { button, chooseOnShelf, expect, test } from './fixtures.ts';

const KEYS = { up: 'ArrowUp', down: 'KeyS', left: 'KeyA', right: 'ArrowRight' };

export function chooseCrawler(page: Page) {
  return chooseOnShelf(page, 'Dungeon Crawler');
}

export async function openFromShelf(page: Page) {
  await (await chooseCrawler(page)).click();
}

export function tile(page: Page, name: string) {
  return page.getByRole('grid').getByRole('button', { name: new RegExp(`^${name}:`) });
}

export function message(page: Page) {
  return page.getByRole('status');
}

/** Waits until the last turn has been shown, or the end screen has. */
export async function settled(page: Page) {
  await nextFrames(page);
  await page.waitForFunction(() => document.querySelector('[role=grid][aria-busy=false], dialog[open]'));
}

export async function openSeed(page: Page, seed: string) {
  await page.goto(`#/crawler?seed=${encodeURIComponent(seed)}`);
  await settled(page);
}

export async function expectHeroAt(page: Page, name: string) {
  await expect(tile(page, name)).toHaveAccessibleName(new RegExp(`^${name}: You`));
}

/** All that the screen says of the room, the hero and the bag. */
export function readScreen(page: Page) {
  return page.evaluate(() => ({
    tiles: [...document.querySelectorAll('[role=grid] button')].map((cell) => cell.ariaLabel),
    bag: [...document.querySelectorAll('.bag-slot')].map((slot) => slot.ariaLabel),
    hero: document.querySelector('.hero-panel').textContent,
  }));
}

/** The first of a bot's runs that fits, with the commands it sent. */
export function botRun(bot: string, fits: (result, commands) => boolean) {
  const folder = test.info().outputPath('bot');
  const { results } = jsonFrom(
    'simulate',
    'crawler',
    '--bot',
    bot,
    '--runs',
    '60',
    '--jobs',
    '1',
    '--record',
    folder,
  );
  const files = readdirSync(folder).sort();
  const runs = results.map((result, index) => {
    const replay = JSON.parse(gunzipSync(readFileSync(join(folder, files[index]))).toString());
    return { ...result, commands: replay.data.tape.inputs };
  });
  const run = runs
    .filter((candidate) => fits(candidate, candidate.commands))
    .sort((a, b) => a.ticks - b.ticks)[0];
  if (!run) throw new Error('no run of the bot fits');
  return run;
}

let openingRooms: { seed: string; rooms }[] | undefined;

/** The first seed whose opening room fits. `at(x, y)` is the kind of thing there, if any. */
export function seedWhere(
  fits: (at: (x: number, y: number) => string | undefined, cells) => boolean,
): string {
  openingRooms ??= jsonFrom('rooms', 'crawler', '--runs', '300', '--count', '1');
  const found = openingRooms.find(({ rooms: [{ cells }] }) =>
    fits((x, y) => cells.find((cell) => cell.x === x && cell.y === y)?.kind, cells),
  );
  if (!found) throw new Error('no seed fits');
  return found.seed;
}

/** Nothing lies in the first four tiles of the top row or of the left column. */
export function openGround(): string {
  return seedWhere((at) => [1, 2, 3].every((step) => !at(step, 0) && !at(0, step)) && !at(1, 1));
}

export function byKeys(page: Page) {
  return (command) => {
    const keys = { move: KEYS[command.direction], use: `Digit${command.slot + 1}`, buy: 'KeyE' };
    return page.keyboard.press(keys[command.type]);
  };
}

/** Plays commands as a person would, pressing again when warned. Returns how many warnings there were. */
export async function play(page: Page, commands, press: (command) => Promise<unknown>): Promise<number> {
  let warnings = 0;
  for (const command of commands) {
    await press(command);
    await settled(page);
    if ((await message(page).getByText('Do it again').count()) === 0) continue;
    warnings++;
    await page.waitForTimeout(350);
    await press(command);
    await settled(page);
  }
  return warnings;
}

export async function reloadAndResume(page: Page) {
  await page.reload();
  await button(page, 'Resume').click();
  await settled(page);
}

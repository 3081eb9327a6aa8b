import type { Page } from '@playwright/test';
import { priceOfLevel } from '../../src/games/stillshot/rules/curve.ts';
import { dialog, expect } from './fixtures.ts';
import { openWithSave, stagingOf } from './real-time.ts';
import { animationsEnded } from './screens.ts';

export const TABS = ['Inventory', 'Heroes', 'Play', 'Challenges', 'Records'];
/** What the staged run has found, and what the veteran had before it. */
export const RUN = { money: 345, items: 2, room: 13 };
export const VETERAN = { coins: 12_480, runs: 31 };

const SLOW_DRAG_MS = 450;

function veteranProfile(content) {
  const { curve } = content.economy.classes;
  const types = content.firstClass.items;
  const items = Array.from({ length: 40 }, (_, at) => ({
    id: at + 1,
    type: types[at % types.length].id,
    rarity: at < types.length ? 3 : at % 3,
    level: at < types.length ? 24 : 1,
    points: {},
    attachment: null,
    spent: 0,
    locked: false,
  }));
  const camp = {
    class: content.firstClass.id,
    coins: VETERAN.coins,
    experience: priceOfLevel(curve, 1) + priceOfLevel(curve, 2) + priceOfLevel(curve, 3),
    character: 'stillshot:wren',
    characters: [{ id: 'stillshot:wren', experience: 900 }],
    items,
    equipped: [1, 3, 5, 7],
    nextItemId: items.length + 1,
    firstNewId: items.length - 2,
    sort: 'rarity',
    pity: 1,
  };
  return {
    class: null,
    chapter: 'stillshot:crypt',
    camps: [camp],
    courses: [
      { id: 'stillshot:greenwood', runs: VETERAN.runs - 12, wins: 6, bestRoom: 20, bestScore: 4815 },
      { id: 'stillshot:crypt', runs: 10, wins: 0, bestRoom: 24, bestScore: 11_620 },
      { id: 'stillshot:archers-trial', runs: 2, wins: 1, bestRoom: 10, bestScore: 3150 },
    ],
    seen: [...content.abilities.all, ...content.enemies].filter((_, at) => at % 3 < 2).map(({ id }) => id),
    totals: { kills: 4210, rooms: 512, money: 128_400, finds: 96 },
  };
}

/** Imports a long-played profile with an unfinished run, and leaves the resume prompt open. */
export async function openAsVeteran(page: Page) {
  const { content, runAt, saveOf } = await stagingOf('stillshot');
  const run = runAt(RUN.room, { course: 'stillshot:crypt' });
  run.state.money = RUN.money;
  run.state.tally.score = 2600;
  run.state.finds = content.firstClass.items.slice(0, RUN.items).map((type) => ({ type, rarity: 2 }));
  await openWithSave('stillshot', page, await saveOf(run, veteranProfile(content)));
  await expect(dialog(page, 'Unfinished run')).toBeVisible();
}

export function tab(page: Page, name: string) {
  return page.getByRole('tab', { name: new RegExp(`^${name}`) });
}

export function panel(page: Page, name: string) {
  return page.getByRole('tabpanel', { name, exact: true });
}

/** It has slid into place, and is the only page that can be used. */
export async function expectOn(page: Page, name: string) {
  await expect(tab(page, name)).toHaveAttribute('aria-selected', 'true');
  await animationsEnded(page);
  await expect(page.locator('[role=tabpanel]:not([inert])')).toHaveAttribute('aria-label', name);
  await expect.poll(async () => (await panel(page, name).boundingBox()).x).toBe(0);
}

export function coins(page: Page) {
  return page.locator('.camp-coins .spoken-only').last();
}

/** Touches carry their own times, so that a busy machine cannot turn a flick into a drag. */
export async function thumb(page: Page) {
  const session = await page.context().newCDPSession(page);
  async function stroke(from: { x: number; y: number }, dx: number, dy: number, ms: number) {
    const began = Date.now() / 1000;
    const touch = (type, share: number, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + (share * ms) / 1000 });
    await touch('touchStart', 0, from);
    for (const share of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', share, { x: from.x + share * dx, y: from.y + share * dy });
    return () => touch('touchEnd', 1);
  }
  return {
    /** Returns the function that lets go. */
    drag: (from, dx: number, dy = 0) => stroke(from, dx, dy, SLOW_DRAG_MS),
    flick: async (from, dx: number) => (await stroke(from, dx, 0, 80))(),
  };
}

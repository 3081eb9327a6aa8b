// Staging a profile for Stillshot, and working its inventory by touch.

import type { Page } from '@playwright/test';
import { toDocument } from '../../src/engine/runs/format.ts';
import {
  type Camp,
  EMPTY_PROFILE,
  type Item,
  profileFormat,
} from '../../src/games/stillshot/rules/camp/profile-format.ts';
import { exportAll } from '../../src/platform/storage/archive.ts';
import { profileKey } from '../../src/platform/storage/profile.ts';
import { Vault } from '../../src/platform/storage/vault.ts';
import { button, dialog, expect } from './fixtures.ts';
import { openWithSave } from './real-time.ts';

const ARCHER_ITEMS = [
  'bow',
  'crossbow',
  'jerkin',
  'cloak',
  'falcon-ring',
  'viper-ring',
  'acorn-charm',
  'feather-charm',
];

/** `type` is an id without its pack's name. */
export type Staged = Partial<Omit<Item, 'id'>> & { type: string; worn?: boolean };

/** An Archer's camp. Its items get ids from 1, in order, and none is new unless `rest` says so. */
export function archerCamp(staged: readonly Staged[], rest: Partial<Camp> = {}): Camp {
  const items = staged.map(({ type, worn, ...item }, at) => ({
    ...{ id: at + 1, type: `stillshot:${type}`, rarity: 0, level: 1 },
    ...{ points: {}, attachment: null, spent: 0, locked: false },
    ...item,
  }));
  return {
    ...{ class: 'stillshot:archer', character: 'stillshot:wren', characters: [], coins: 0, experience: 0 },
    ...{ items, nextItemId: items.length + 1, firstNewId: items.length + 1, sort: 'rarity', pity: 0 },
    equipped: items.filter((_, at) => staged[at].worn).map(({ id }) => id),
    ...rest,
  };
}

/** A late camp: all four slots filled, a legendary bow with 10 points, and so many spares of every kind. */
export function richCamp(spares: number): Camp {
  const worn = [
    { type: 'bow', rarity: 4, level: 42, points: { 'stillshot:damage': 10 }, attachment: 'stillshot:scope' },
    { type: 'jerkin', rarity: 4, level: 50, points: { 'stillshot:health': 5, 'stillshot:protection': 5 } },
    { type: 'falcon-ring', rarity: 3, level: 12 },
    { type: 'acorn-charm', rarity: 1, level: 9 },
  ].map((item) => ({ ...item, worn: true }));
  const bag = Array.from({ length: spares }, (_, at) => ({
    type: ARCHER_ITEMS[at % ARCHER_ITEMS.length],
    rarity: [0, 2, 0, 1, 0, 3, 2, 0, 1, 0, 2][at % 11],
    level: 1 + (at % 7),
    spent: 40 * (at % 7),
    locked: at % 13 === 5,
  }));
  return archerCamp([...worn, ...bag], { coins: 12_480, experience: 900, firstNewId: spares });
}

/** Imports a profile with this camp and no run, and leaves the game's menu open. */
export async function stageCamp(page: Page, camp: Camp) {
  const vault = new Vault([profileFormat], () => {});
  await vault.write([
    [profileKey('stillshot'), toDocument(profileFormat, { ...EMPTY_PROFILE, camps: [camp] })],
  ]);
  await openWithSave('stillshot', page, exportAll(vault));
  await expect(inventoryTab(page)).toBeVisible();
}

export const inventoryTab = (page: Page) => page.getByRole('tab', { name: /^Inventory/ });
export const total = (page: Page, name: 'attack' | 'health') => page.locator(`[data-total=${name}] .inked`);
export const slot = (page: Page, name: string) => button(page, new RegExp(`^${name}: `));
/** In the topmost dialog. */
export const refusal = (page: Page) => page.locator('dialog').last().getByRole('alert');

/** `name` is the start of a tile's label: "Common Bow" or "Common Bow, level 2". */
function tilesIn(page: Page, list: string, name: string) {
  return page
    .getByRole('list', { name: list, exact: true })
    .getByRole('button', { name: new RegExp(`^${name}`) });
}
export const spares = (page: Page, name = '') => tilesIn(page, 'Gear', name);
export const mergeTiles = (page: Page, name = '') => tilesIn(page, 'Items to merge', name);

// Each of the steps below starts and ends on the inventory's page, with nothing open.

export async function openInventory(page: Page) {
  await inventoryTab(page).tap();
  await expect(button(page, 'Sort')).toBeInViewport({ ratio: 1 });
}

export async function equipByTouch(page: Page, name: string) {
  await spares(page, name).first().tap();
  await button(page, 'Equip').tap();
}

export async function upgradeByTouch(page: Page, slotName: string, levels = 1) {
  await slot(page, slotName).tap();
  for (let level = 0; level < levels; level++) await button(page, /^Upgrade/).tap();
  await button(page, 'Close').tap();
}

/** Keeps the worn one, if one of that name is worn. */
export async function mergeByTouch(page: Page, name: string) {
  await button(page, /^Merge, /).tap();
  const worn = mergeTiles(page, `${name}.*worn`);
  await expect(mergeTiles(page, name).first()).toBeVisible();
  await ((await worn.count()) > 0 ? worn : mergeTiles(page, name).first()).tap();
  for (const _ of [1, 2]) await mergeTiles(page, `${name}(?!.*(picked|blocked))`).first().tap();
  await button(page, 'Merge').tap();
  await expect(dialog(page, 'Merged!')).toBeVisible();
  await button(page, 'Continue').tap();
  await button(page, 'Close').tap();
}

async function whileCustomising(page: Page, slotName: string, work: () => Promise<void>) {
  await slot(page, slotName).tap();
  await button(page, /^Customise/).tap();
  await work();
  await button(page, 'Done').tap();
  await button(page, 'Close').tap();
}

export function customiseByTouch(page: Page, slotName: string, attribute: string, points: number) {
  return whileCustomising(page, slotName, async () => {
    for (let point = 0; point < points; point++) await button(page, `Add a point to ${attribute}`).tap();
  });
}

export function attachByTouch(page: Page, slotName: string, attachment: string) {
  return whileCustomising(page, slotName, async () => {
    await button(page, /^Attachments/).tap();
    await button(page, new RegExp(`^${attachment}`)).tap();
    await button(page, 'Done').tap();
  });
}

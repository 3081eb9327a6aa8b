// Finds the way about a menu with four directions, as a player with a pad or only keys must.

import type { ElementHandle, Page } from '@playwright/test';
import type { WAYS } from './devices.ts';
import { expect } from './fixtures.ts';

export type Push = (way: keyof typeof WAYS) => Promise<unknown>;

const MOST_PUSHES = 150;

/** Runs in the page. It names where the focus is, and lists the ways on from there, the likeliest first. */
function bearings(target: Element) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const [from, to] = [focused, target].map((element) => element.getBoundingClientRect());
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  // Sideways, a slider slides and a caret moves.
  const ways = focused.matches('input') ? ['up', 'down'] : Object.keys(gaps);
  const { scrollTop } = focused.closest('[data-reads]') ?? focused;
  return {
    place: `${[...document.querySelectorAll('*')].indexOf(focused)} ${scrollTop}`,
    ways: ways.sort((a, b) => gaps[b] - gaps[a]),
  };
}

export async function steerTo(target: ElementHandle<Element>, push: Push) {
  const visits = new Map<string, number>();
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    const here = await target.evaluate(bearings);
    if (!here) return;
    const visit = visits.get(here.place) ?? 0;
    visits.set(here.place, visit + 1);
    await push(here.ways[visit % here.ways.length]);
  }
  throw new Error(`no way leads to "${await target.evaluate((it) => it.ariaLabel ?? it.textContent)}"`);
}

/** Visits every control of the topmost menu. */
export async function steerToEach(page: Page, push: Push) {
  const menu = page.locator('main:not([inert] *), dialog:modal').last();
  const controls = await menu
    .locator('button:not([tabindex="-1"], [inert] *), input:not([hidden])')
    .filter({ visible: true })
    .elementHandles();
  expect(controls).not.toHaveLength(0);
  for (const control of controls) await steerTo(control, push);
}

// Players who each have one device, and nothing else.

import type { Locator, Page } from '@playwright/test';
import { finger, gamepad } from './devices.ts';
import { button, cardOnShelf, expect } from './fixtures.ts';
import { addNotch, expectClearOfNotch } from './notch.ts';
import { animationsEnded, expectUsable } from './screens.ts';
import { type Push, steerTo, steerToEach } from './steering.ts';

/** A button's name, or any control. */
type Control = string | RegExp | Locator;

export interface Player {
  /** A direction, or a swipe that way. */
  push: Push;
  /** Turns the shelf by one card. */
  turn(way: 'left' | 'right'): Promise<unknown>;
  choose(...names: Control[]): Promise<void>;
  /** By the device's own button for that, or else by the named one on the screen. */
  back(name?: string): Promise<unknown>;
  pause(): Promise<unknown>;
  /** Checks that all of the topmost menu can be used. */
  survey(name: string): Promise<void>;
}

type Press = (control: Parameters<Push>[0] | 'confirm' | 'back' | 'pause') => Promise<unknown>;

function locate(page: Page, control: Control): Locator {
  return typeof control === 'string' || control instanceof RegExp ? button(page, control) : control;
}

/** A dialog that opens within another comes before that one's own Close. */
function wayOut(page: Page, name: string): Locator {
  return name === 'Close'
    ? page.locator('dialog:modal').last().getByRole('button', { name, exact: true })
    : button(page, name);
}

function steerer(page: Page, press: Press): Player {
  return {
    push: press,
    turn: press,
    async choose(...names) {
      for (const name of names) {
        await expect(locate(page, name)).toBeVisible();
        await animationsEnded(page);
        await steerTo(await locate(page, name).elementHandle(), press);
        await press('confirm');
      }
    },
    back: () => press('back'),
    pause: () => press('pause'),
    async survey() {
      await animationsEnded(page);
      await steerToEach(page, press);
    },
  };
}

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  confirm: 'Enter',
  back: 'Escape',
  pause: 'Escape',
};
const PAD = { confirm: 'a', back: 'b', pause: 'start' };

/** Call one before the page loads. */
export const PLAYERS = {
  keys: async (page: Page) => steerer(page, (control) => page.keyboard.press(KEYS[control] ?? control)),

  async pad(page: Page) {
    const pad = await gamepad(page);
    return steerer(page, (control) => pad.press(PAD[control] ?? control));
  },

  async touch(page: Page): Promise<Player> {
    const { swipe } = await finger(page);
    await addNotch(page);
    const { width, height } = page.viewportSize();
    const push = (way) => swipe(way, width / 2, height / 2);
    return {
      push,
      turn: (way) => push(way === 'left' ? 'right' : 'left'),
      async choose(...names) {
        for (const name of names) await locate(page, name).tap();
      },
      back: (name = 'Close') => wayOut(page, name).tap(),
      pause: () => button(page, 'Pause').tap(),
      async survey(name) {
        await expectUsable(page, name);
        await expectClearOfNotch(page, name);
      },
    };
  },
};

export async function enterFromShelf(page: Page, player: Player, title: string) {
  await expect(button(page, /^Play /)).toBeVisible();
  const offset = await cardOnShelf(page, title).evaluate(({ style }) =>
    Number(style.getPropertyValue('--offset')),
  );
  for (let turn = 0; turn < Math.abs(offset); turn++) await player.turn(offset < 0 ? 'left' : 'right');
  await player.choose(`Play ${title}`);
}

/** Opens each in turn from the menu that is showing, uses all of it, and comes back. */
export async function visitDialogs(page: Page, player: Player, ...names: (string | RegExp)[]) {
  const open = page.locator('dialog:modal');
  for (const name of names) {
    await expect(button(page, name)).toBeVisible();
    const depth = await open.count();
    await player.choose(name);
    await expect(open, `${name}`).toHaveCount(depth + 1);
    await player.survey(`${name}`);
    await player.back();
    await expect(open, `${name}`).toHaveCount(depth);
  }
}

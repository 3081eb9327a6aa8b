// Ways through the dialogs that the app gives every game.

import type { Page } from '@playwright/test';
import { button, dialog, expect } from './fixtures.ts';
import { type Player, visitDialogs } from './players.ts';
import { playing } from './real-time.ts';

/** Adds the game's example, reads it, and removes it. */
export async function tryPack(page: Page, player: Player) {
  await player.choose(/^Packs/, 'Add the example');
  await visitDialogs(page, player, /^Contents of /);
  await player.survey('the packs');
  await player.choose(/^Remove ./, 'Remove');
  await expect(dialog(page, 'Packs')).toContainText('was removed');
  await player.back();
}

/** From a daily run to an ordinary one, which an assist then labels, and on to the shelf. */
export async function pauseAndRestart(page: Page, player: Player) {
  const paused = dialog(page, 'Paused');
  await playing(page);
  await player.pause();
  await expect(paused).toContainText(/Seed.*Daily.*Build.*Controls/);
  await player.survey('the pause menu');
  await visitDialogs(page, player, 'How to play');
  await player.choose('Settings', 'Assists', page.getByRole('switch', { name: /^Aim assist/ }));
  await player.back();
  await player.choose('Restart', 'Start new run');
  await expect(paused).toBeHidden();
  await playing(page);
  await player.pause();
  await expect(paused).toContainText('Assisted');
  await player.choose('Shelf');
  await expect(button(page, 'Credits')).toBeVisible();
}

/** Opens the one past run, and goes on to the shelf. */
export async function readHistory(page: Page, player: Player) {
  await player.choose(/^History/);
  await visitDialogs(page, player, / · Score /);
  await player.back();
  await player.choose('Shelf');
  await expect(button(page, 'Credits')).toBeVisible();
}

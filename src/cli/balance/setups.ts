// `--setup class=mage`: from what was typed to a game's setup.

import { InvalidArgumentError, Option } from 'commander';
import type { Named } from '../../engine/balance/observer.ts';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { HeadlessGame } from '../games.ts';

export interface Wish {
  dial: string;
  setting: string;
}

export interface Setting extends Named {
  dial: string;
}

export function setupOption(): Option {
  return new Option('--setup <name=value>', 'how runs start, such as class=mage; repeat it for more')
    .argParser((text: string, earlier: Wish[]) => {
      const [, dial, setting] = /^([^=]+)=(.+)$/.exec(text) ?? [];
      if (!dial || !setting) throw new InvalidArgumentError('Expected NAME=VALUE, such as class=mage.');
      return [...earlier, { dial, setting }];
    })
    .default([], "the game's first");
}

function shortId({ id }: Named): string {
  return id.slice(id.indexOf(':') + 1);
}

function answersTo(named: Named, typed: string): boolean {
  return [named.id, shortId(named), named.name].some((word) => word.toLowerCase() === typed.toLowerCase());
}

/** A setting is known by its id, with or without the part before the colon, or by its name. */
export function settingOf({ game, observer }: HeadlessGame, content: unknown, wish: Wish): Setting {
  const dials = new Map(Object.entries(observer.dials));
  const settings = dials.get(wish.dial)?.settings(content);
  if (!settings) {
    const others = dials.size > 0 ? `It has: ${[...dials.keys()].join(', ')}.` : 'Its runs all start alike.';
    throw new BadInput(`${game.id} has no setup called "${wish.dial}". ${others}`);
  }
  const found = settings.findLast((setting) => answersTo(setting, wish.setting));
  if (found) return { dial: wish.dial, id: found.id, name: found.name };
  const known = settings.map(shortId).join(', ');
  throw new BadInput(`"${wish.setting}" is no choice of ${wish.dial}. The choices are: ${known}.`);
}

/** A setting that this content lacks is left out, so that a pack's weapon can be compared with the usual one. */
export function setupWith(
  { autoplay, observer }: HeadlessGame,
  content: unknown,
  settings: readonly Setting[],
): unknown {
  let { setup } = autoplay;
  for (const [name, dial] of Object.entries(observer.dials)) {
    for (const { id } of settings.filter((setting) => setting.dial === name)) {
      if (dial.settings(content).some((known) => known.id === id)) setup = dial.turn(content, setup, id);
    }
  }
  return setup;
}

// The random guns of the tests and the benchmark. A number names one, so either can show the other's.

import { openStream, pickOne, rollInt, type Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import type { Part, Row, Spell } from '../rules/gun/parts.ts';
import { SLOTS } from '../rules/tuning.ts';

export const RANDOM_GUNS = 10_000;

const multiplies = ({ family }: Spell) => family === 'number';
const hasRules = ({ traits }: Spell) => traits.rules.size > 0;
const lingers = ({ operations }: Spell) =>
  operations.some(
    (operation) => operation.op !== 'scale' || ('time' in operation && Number(operation.time) > 1),
  );

/** The lists that a slot is filled from, each as likely as the next. All but the first aim at a worst case. */
function biasesIn({ parts, projectiles, spells }: Content): (readonly Part[])[][] {
  const multipliers = spells.filter(multiplies);
  const triggers = spells.filter(({ isTrigger }) => isTrigger);
  const fields = spells.filter(({ family }) => family === 'field');
  const hurriers = spells.filter(({ reloadTimes }) => reloadTimes < 1);
  return [
    [parts.all],
    [multipliers, spells],
    [multipliers, triggers, projectiles],
    [multipliers, fields, fields, spells.filter(lingers)],
    [multipliers, spells.filter(hasRules), spells.filter(hasRules), hurriers, spells.filter(lingers)],
  ];
}

function slotsFrom(stream: Stream, count: number, lists: (readonly Part[])[]): Part[] {
  return Array.from({ length: count }, () => pickOne(stream, pickOne(stream, lists)));
}

/** Every second gun is any parts in any number of slots. The rest fill all ten with a bias. */
export function randomGun(content: Content, number: number): Row {
  const stream = openStream('random guns', 'gun', number);
  const [unbiased = [], ...biases] = biasesIn(content);
  const slots =
    number % 2 === 0
      ? slotsFrom(stream, rollInt(stream, SLOTS.first, SLOTS.most), unbiased)
      : slotsFrom(stream, SLOTS.most, pickOne(stream, biases));
  return [pickOne(stream, content.projectiles), ...slots];
}

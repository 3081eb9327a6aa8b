import { pickOne, rollInt, type Stream } from '../../../../engine/core/random.ts';
import type { Content } from '../../rules/content-types.ts';
import { assemble } from '../../rules/gun/assembly.ts';
import type { Row } from '../../rules/gun/parts.ts';

const SPELLS = { fewest: 3, most: 5 };
const TRIES = 20;

function rollGun({ projectiles, spells }: Content, luck: Stream): Row {
  const chosen = Array.from({ length: rollInt(luck, SPELLS.fewest, SPELLS.most) }, () =>
    pickOne(luck, spells),
  );
  const slots = chosen.flatMap((spell) => (spell.isTrigger ? [spell, pickOne(luck, projectiles)] : [spell]));
  return [pickOne(luck, projectiles), ...slots];
}

/** Each trigger is given something to cast, and a gun dearer than `budget` is rolled again. */
export function randomGun(content: Content, luck: Stream, budget: number): Row {
  let row = rollGun(content, luck);
  for (let tries = 1; tries < TRIES && assemble(row).cost > budget; tries++) row = rollGun(content, luck);
  return row;
}

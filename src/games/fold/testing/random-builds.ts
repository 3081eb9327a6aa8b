import { openStream, pickOne, rollInt } from '../../../engine/core/random.ts';
import { randomGun } from '../../spelltanks/testing/random-guns.ts';
import type { Card } from '../rules/state.ts';
import { FIGHT_WAYS } from '../rules/tuning.ts';
import { content, inPortal, type Outing } from './outing.ts';

/** A run ends with some 35 cards, so these go well past it. */
const MOST_OF_A_KIND = 20;

/** Cards from every game, whether or not they would be offered together, in a portal of any floor. */
export function randomFight(number: number): Outing {
  const stream = openStream('random builds', 'build', number);
  const some = <Type>(types: readonly Type[], most = MOST_OF_A_KIND) => [
    ...new Set(Array.from({ length: rollInt(stream, 0, most) }, () => pickOne(stream, types))),
  ];
  const cards: Card[] = [
    ...some(content.xenocore.upgrades.all).map((type) => ({
      kind: 'upgrade' as const,
      type,
      rank: rollInt(stream, 0, 2),
    })),
    ...some(content.stillshot.abilities.all).map((type) => ({
      kind: 'ability' as const,
      type,
      rank: rollInt(stream, 0, type.most - 1),
    })),
    ...some(content.relics.all).map((type) => ({ kind: 'relic' as const, type, rank: 0 })),
  ];
  const outing = inPortal(pickOne(stream, FIGHT_WAYS), {
    seed: `${number}`,
    floor: rollInt(stream, 1, content.floors.length),
    passives: some(content.passives.all, 8).map(({ id }) => id),
    cards,
  });
  const row = randomGun(content.spelltanks, number);
  outing.state.build = { ...outing.state.build, row, parts: row.filter((part) => part !== null) };
  return outing;
}

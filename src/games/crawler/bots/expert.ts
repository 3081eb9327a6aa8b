import { least, sum } from '../../../engine/core/maths.ts';
import type { Stream } from '../../../engine/core/random.ts';
import { type Foe, isDoorLocked } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import { neighbours } from '../rules/grid.ts';
import { fireballTargets } from '../rules/targeting.ts';
import { isWeapon } from '../rules/things.ts';
import { drink, fetch, missingHealth, packBag, shop } from './looting.ts';
import { explore, headForDoor, isFloor, lookAround, type Outlook, walkTo } from './outlook.ts';
import { type Pairing, pairAll, pairInHaste } from './pairing.ts';
import type { Plan } from './plan.ts';
import { playAtRandom } from './random.ts';

/** A fireball is kept until it saves at least this much health. */
const WORTH_A_FIREBALL = 3;

function isBeside({ board }: Outlook, foe: Foe): boolean {
  return neighbours(board.heroTile).includes(foe.tile);
}

function strike(outlook: Outlook, { foe, arm }: Pairing): Plan | undefined {
  if (arm.place === 'floor') return fetch(outlook, arm.tile);
  const path = outlook.routes.pathTo(foe.tile);
  return { type: 'walk', path, strikeWith: arm.place === 'bag' ? arm.slot : 'hands' };
}

function castAt({ content, hero, board }: Outlook, foe: Foe): Plan | undefined {
  const slot = hero.bag.findIndex((item) => item?.kind === 'fireball');
  const fireball = hero.bag[slot];
  const targets = fireball ? fireballTargets(content, board, fireball) : [];
  return targets.some(({ tile }) => tile === foe.tile) ? { type: 'use', slot } : undefined;
}

function huntArcher(outlook: Outlook): Plan | undefined {
  for (const foe of outlook.foes) {
    const type = outlook.content.enemies.get(foe.enemy.id);
    if (type.kind !== 'archer') continue;
    const plan = pairInHaste(outlook, foe, type.shotDamage);
    const cast = plan.cost >= WORTH_A_FIREBALL ? castAt(outlook, foe) : undefined;
    return (
      cast ?? (plan.cost >= outlook.hero.health ? drink(outlook, true) : undefined) ?? strike(outlook, plan)
    );
  }
  return undefined;
}

/** Spends a turn near an enemy without attacking it, so that a bow goes on shooting. */
function pace({ board, safety }: Outlook): Plan | undefined {
  const spare = neighbours(board.heroTile).find((tile) => safety[tile] === 'safe' && isFloor(board, tile));
  return spare === undefined ? undefined : { type: 'walk', path: [spare] };
}

/** Wears down the enemy that the melee weapons cover worst: with arrows if there are any, else with fire. */
function soften(outlook: Outlook, worst: Pairing, totalCost: number): Plan | undefined {
  const { content, hero, finds } = outlook;
  const beside = isBeside(outlook, worst.foe);
  if (hero.bag.some((item) => isWeapon(content, item, 'ranged'))) {
    return beside ? pace(outlook) : walkTo(outlook, worst.foe.tile);
  }
  const bow = finds.find(({ thing }) => isWeapon(content, thing, 'ranged'));
  const fireball = finds.find(({ thing }) => thing.kind === 'fireball');
  if (totalCost >= Math.min(WORTH_A_FIREBALL, hero.health)) {
    const slot = hero.bag.findIndex((item) => item?.kind === 'fireball');
    if (slot >= 0) return beside ? { type: 'use', slot } : walkTo(outlook, worst.foe.tile);
    if (fireball) return fetch(outlook, fireball.tile);
  }
  return bow && fetch(outlook, bow.tile);
}

function recover(outlook: Outlook): Plan | undefined {
  const potion = outlook.finds.find(({ thing }) => thing.kind === 'potion');
  return (
    drink(outlook, true) ?? (potion && missingHealth(outlook) > 0 ? fetch(outlook, potion.tile) : undefined)
  );
}

/** With no archer about, walking is free: only the choice of weapon for each enemy matters. */
function fight(outlook: Outlook): Plan | undefined {
  const pairings = pairAll(outlook);
  const worst = least(pairings, ({ cost }) => -cost);
  if (!worst) return undefined;

  // A mirror goes first, bare-handed, before an arrow can hit it.
  const mirror = pairings.find(({ foe }) => foe.enemy.value === 0);
  if (mirror) return strike(outlook, mirror);

  const totalCost = sum(pairings, ({ cost }) => cost);
  const preparation =
    (worst.cost > 0 ? soften(outlook, worst, totalCost) : undefined) ??
    (totalCost >= outlook.hero.health ? recover(outlook) : undefined);
  if (preparation) return preparation;

  // Weapons already in the bag are spent first, which frees their slots.
  const ready = pairings.filter(({ arm }) => arm.place !== 'floor');
  const stepsAway = ({ foe, arm }: Pairing) =>
    outlook.routes.costTo(arm.place === 'floor' ? arm.tile : foe.tile);
  return strike(outlook, least(ready.length > 0 ? ready : pairings, stepsAway) ?? worst);
}

/** Never guesses at a mine. The stream is for a blind board, where nothing else may be left. */
export function playAsExpert(encounter: Encounter, stream: Stream): Plan {
  const outlook = lookAround(encounter);
  const move = isDoorLocked(encounter.board)
    ? (huntArcher(outlook) ?? shop(outlook) ?? fight(outlook))
    : (shop(outlook) ?? packBag(outlook) ?? headForDoor(outlook));
  return move ?? explore(outlook) ?? playAtRandom(encounter, stream);
}

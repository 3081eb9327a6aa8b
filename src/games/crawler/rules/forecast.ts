import { afterResistance } from '../../../engine/core/assists.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Range } from '../../../engine/core/random.ts';
import { copyBoard, foesOn, thingAt } from './board.ts';
import { costOfAttack } from './combat.ts';
import type { Encounter } from './encounter.ts';
import { neighbour, type Tile } from './grid.ts';
import { copyHero, type Harm, wieldedWeapon } from './hero.ts';
import { refusalOf } from './refusals.ts';
import { survey } from './survey.ts';
import { fireballTargets, foesByCloseness, possibleValues } from './targeting.ts';
import { type Enemy, isWeapon } from './things.ts';
import { playCommand, type TurnCommand } from './turn.ts';
import { safeRoutes } from './walking.ts';

/** Enough for a room of four twelve-sided dice. The limit keeps a pack's wider dice from freezing play. */
const MAX_REHEARSALS = 12 * 12 * 12 * 12;

/** What attacking would cost with the weapon now in hand. Dodges and critical strikes can only lower it. */
export function attackCost({ content, hero, resistancePercent }: Encounter, enemy: Enemy): Range {
  const type = content.enemies.get(enemy.id);
  const weaponValue = wieldedWeapon(content, hero)?.value ?? 0;
  const costAt = (value: number) =>
    afterResistance(costOfAttack(type, value, weaponValue), resistancePercent);
  const { min, max } = possibleValues(content, enemy);
  return { min: costAt(min), max: costAt(max) };
}

export type Peril =
  { kind: 'mine'; certain: boolean } | { kind: 'flag' } | { kind: 'damage'; certain: boolean; source: Harm };

function perilOfTile({ board }: Encounter, tile: Tile): Peril | undefined {
  const safety = survey(board)[tile];
  if (safety === 'mined' || safety === 'suspect') return { kind: 'mine', certain: safety === 'mined' };
  return board.flags.includes(tile) ? { kind: 'flag' } : undefined;
}

/**
 * Plays the real turn on a copy with no mines and no lucky breaks. The dice show the given rolls in the order
 * they are hit. Any after those shows its highest, and `untried` lists the rolls that lead elsewhere.
 */
function rehearse(encounter: Encounter, command: TurnCommand, rolls: readonly number[]) {
  const shown: number[] = [];
  const untried: number[][] = [];
  function rollDice(_: Tile, faces: Range): number {
    const given = rolls[shown.length];
    if (given === undefined) {
      for (let face = faces.min; face < faces.max; face++) untried.push([...shown, face]);
    }
    shown.push(given ?? faces.max);
    return given ?? faces.max;
  }

  const hero = copyHero(encounter.hero);
  const board = { ...copyBoard(encounter.board), mines: [] };
  const luck = { succeeds: () => false, rollDice };
  playCommand({ ...encounter, hero, board, luck, emit: () => {} }, command);
  return { killer: hero.slainBy, untried };
}

/** The highest roll is not always the worst: a dice that falls early frees a shot for a mirror. */
function perilOfDamage(encounter: Encounter, command: TurnCommand): Peril | undefined {
  const killers: (Harm | null)[] = [];
  const queue: number[][] = [[]];
  for (const rolls of queue) {
    const { killer, untried } = rehearse(encounter, command, rolls);
    killers.push(killer);
    if (queue.length < MAX_REHEARSALS) queue.push(...untried);
  }
  const source = killers.find((killer) => killer !== null);
  return source && { kind: 'damage', certain: !killers.includes(null), source };
}

/** How a command could kill the hero, going only by what the player can see. A refused one cannot. */
export function perilOf(encounter: Encounter, command: TurnCommand): Peril | undefined {
  if (refusalOf(encounter, command)) return undefined;
  const tile = command.type === 'move' ? neighbour(encounter.board.heroTile, command.direction) : undefined;
  const underfoot = tile === undefined ? undefined : perilOfTile(encounter, tile);
  if (underfoot?.kind === 'mine' && underfoot.certain) return underfoot;
  return perilOfDamage(encounter, command) ?? underfoot;
}

/** What archers would take during the shortest safe walk to a tile, or to the side of an enemy on it. */
export function walkCost({ content, board, resistancePercent }: Encounter, goal: Tile): number {
  const perTurn = sum(foesOn(board), ({ enemy }) => {
    const type = content.enemies.get(enemy.id);
    return type.kind === 'archer' ? afterResistance(type.shotDamage, resistancePercent) : 0;
  });
  const path = safeRoutes(board, survey(board)).pathTo(goal);
  return perTurn * path.filter((tile) => thingAt(board, tile)?.kind !== 'enemy').length;
}

/** Where an arrow and a fireball from the bag would go, from where the hero stands. */
export function nextTargets({ content, hero, board }: Encounter): { arrow: Tile[]; fire: Tile[] } {
  const hasBow = hero.bag.some((item) => isWeapon(content, item, 'ranged'));
  const fireball = hero.bag.find((item) => item?.kind === 'fireball');
  const tilesOf = (foes: { tile: Tile }[]) => foes.map(({ tile }) => tile);
  return {
    arrow: hasBow ? tilesOf(foesByCloseness(content, board).slice(0, 1)) : [],
    fire: fireball ? tilesOf(fireballTargets(content, board, fireball)) : [],
  };
}

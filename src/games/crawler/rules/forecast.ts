import { afterResistance } from '../../../engine/core/assists.ts';
import type { Range } from '../../../engine/core/random.ts';
import { copyBoard, foesOn } from './board.ts';
import { costOfAttack } from './combat.ts';
import type { Encounter } from './encounter.ts';
import { neighbour, type Tile } from './grid.ts';
import { copyHero, type Harm, wieldedWeapon } from './hero.ts';
import { survey } from './survey.ts';
import { possibleValues } from './targeting.ts';
import type { Enemy } from './things.ts';
import { playCommand, type TurnCommand } from './turn.ts';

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

/** Plays the real turn on a copy with no mines, no lucky breaks, and every dice at the same place in its range. */
function killerIf(encounter: Encounter, command: TurnCommand, aboveLowest: number): Harm | null {
  const hero = copyHero(encounter.hero);
  const board = { ...copyBoard(encounter.board), mines: [] };
  const luck = {
    succeeds: () => false,
    rollDice: (_: Tile, faces: Range) => Math.min(faces.max, faces.min + aboveLowest),
  };
  playCommand({ ...encounter, hero, board, luck, emit: () => {} }, command);
  return hero.slainBy;
}

/** How a command could kill the hero, going only by what the player can see. */
export function perilOf(encounter: Encounter, command: TurnCommand): Peril | undefined {
  const { content, board } = encounter;
  const ranges = foesOn(board).map(({ enemy }) => possibleValues(content, enemy));
  const rolls = 1 + Math.max(0, ...ranges.map(({ min, max }) => max - min));
  const killers = Array.from({ length: rolls }, (_, roll) => killerIf(encounter, command, roll));
  const source = killers.find((killer) => killer !== null);
  if (source) return { kind: 'damage', certain: !killers.includes(null), source };

  const tile = command.type === 'move' ? neighbour(board.heroTile, command.direction) : undefined;
  return tile === undefined ? undefined : perilOfTile(encounter, tile);
}

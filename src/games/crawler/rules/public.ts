// The board, for a game that is played on it.

export { type Board, boardSchema, foesOn, isUntouched, newBoard, thingAt } from './board.ts';
export { type BoardCommand, boardCommandSchema } from './commands.ts';
export { type Content, contentModel } from './content.ts';
export { dungeonSchema, enemySchema, itemSchema, type PassiveType, scenerySchema } from './content-schema.ts';
export type { PortalType } from './content-types.ts';
export { type Encounter, luckOf } from './encounter.ts';
export type { Event } from './events.ts';
export { projectBoard } from './game.ts';
export { generateRoom } from './generate.ts';
export { DIRECTIONS, type Direction, directionTo, neighbour, type Tile, tileSchema } from './grid.ts';
export { bagSlotSchema, emptySlot, type Hero, heroSchema, inSlot, newHero, passivesOf } from './hero.ts';
export { HERO_STATS } from './language.ts';
export { revealMines } from './loot.ts';
export { statAmong } from './passives.ts';
export { refusalOf } from './refusals.ts';
export type { Crawler } from './run.ts';
export { checkPosition, heroWith, isKnown } from './saving.ts';
export { type Carried, isWeapon, type Thing } from './things.ts';
export { playCommand, takesTurn } from './turn.ts';

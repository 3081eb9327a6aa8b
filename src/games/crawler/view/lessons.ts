import type { Lesson as SharedLesson } from '../../../ui/tutor.ts';
import { type Board, foesOn, isDoorLocked, thingAt } from '../rules/board.ts';
import type { EnemyType } from '../rules/content-schema.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { Event } from '../rules/events.ts';
import { neighbours, TILES } from '../rules/grid.ts';
import { statOf, wieldedWeapon } from '../rules/hero.ts';
import { survey } from '../rules/survey.ts';
import { isCarried, isWeapon, type Thing } from '../rules/things.ts';

export type Situation = Encounter & { practice: boolean };

export interface Lesson extends SharedLesson<Situation> {
  /** Its picture: a sprite, or the first thing of a kind on the board. */
  sprite: string | { kind: Thing['kind'] };
  /** It is a matter of life and death, so its appearing stops a walk and empties the queue. */
  halts?: true;
  /** Doing this while it shows ends it. So does leaving a room with it still showing. */
  endedBy: Event['type'];
}

function hasFoes(board: Board): boolean {
  return foesOn(board).length > 0;
}

function hasFoe({ content, board }: Encounter, kind: EnemyType['kind']): boolean {
  return foesOn(board).some(({ enemy }) => content.enemies.get(enemy.id).kind === kind);
}

function isBesideFoe({ board }: Encounter): boolean {
  return neighbours(board.heroTile).some((tile) => thingAt(board, tile)?.kind === 'enemy');
}

function holds({ hero }: Encounter, kind: string): boolean {
  return hero.bag.some((item) => item?.kind === kind);
}

/** The most urgent first. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'move',
    sprite: 'hero',
    title: 'Take a step',
    text: 'Move with {up}{left}{down}{right}. One press is one turn.',
    touchText: 'Swipe anywhere to move one tile.',
    isNeeded: () => true,
    endedBy: 'stepped',
  },
  {
    id: 'clue',
    sprite: 'mine',
    title: 'A mine is beside you',
    text: 'The gold number counts them. Avoid the ? tiles. {flag} or {mark} flags one.',
    padText: 'The gold number counts them. Avoid the ? tiles. {flag} flags one.',
    touchText: 'The gold number counts them. Avoid the ? tiles. Hold a tile to flag it.',
    isNeeded: ({ board }) => {
      const safety = survey(board);
      return neighbours(board.heroTile).some(
        (tile) => safety[tile] === 'suspect' || safety[tile] === 'mined',
      );
    },
    halts: true,
    endedBy: 'stepped',
  },
  {
    id: 'archer',
    sprite: 'archer',
    title: 'An archer!',
    text: 'It shoots you every turn, from anywhere. Kill it first.',
    isNeeded: (encounter) => hasFoe(encounter, 'archer'),
    endedBy: 'slain',
  },
  {
    id: 'mirror',
    sprite: 'mirror',
    title: 'A mirror!',
    text: 'It turns your weapon on you. Press {hands} to hit it bare-handed.',
    touchText: 'It turns your weapon on you. Tap the fist to hit it bare-handed.',
    isNeeded: (encounter) =>
      hasFoe(encounter, 'mirror') && wieldedWeapon(encounter.content, encounter.hero) !== null,
    endedBy: 'wielded',
  },
  {
    id: 'weapon',
    sprite: 'sword',
    title: 'Get a weapon first',
    text: "An enemy costs its number in health, less your weapon's number.",
    isNeeded: ({ content, hero, board }) =>
      hasFoes(board) &&
      !wieldedWeapon(content, hero) &&
      board.things.some((thing) => isWeapon(content, thing, 'melee')),
    endedBy: 'took',
  },
  {
    id: 'attack',
    sprite: 'slime',
    title: 'Walk into an enemy',
    text: 'It always dies. When you are beside it, its tag shows what that will cost you.',
    isNeeded: ({ board }) => hasFoes(board),
    endedBy: 'attacked',
  },
  {
    id: 'portal',
    sprite: { kind: 'portal' },
    title: 'Walk into a portal',
    text: 'Its number is its danger, and its badge is its reward. Close them all to open the door.',
    isNeeded: ({ board }) => !hasFoes(board) && isDoorLocked(board),
    endedBy: 'left',
  },
  {
    id: 'potion',
    sprite: 'potion',
    title: 'You are hurt',
    text: "Press your potion's slot to drink it: {slot1}{slot2}{slot3}. It takes a turn.",
    touchText: 'Tap the potion in your backpack to drink it. It takes a turn.',
    isNeeded: (encounter) =>
      holds(encounter, 'potion') &&
      encounter.hero.health < statOf(encounter.content, encounter.hero, 'maxHealth') - 2,
    endedBy: 'drank',
  },
  {
    id: 'grip',
    sprite: 'dagger',
    title: 'Choose your weapon',
    text: 'The best one is used, unless you press the slot of another: {slot1}{slot2}{slot3}.',
    touchText: 'The best one is used, unless you tap another in your backpack.',
    isNeeded: (encounter) =>
      isBesideFoe(encounter) &&
      encounter.hero.bag.filter((item) => isWeapon(encounter.content, item, 'melee')).length > 1,
    endedBy: 'attacked',
  },
  {
    id: 'ranged',
    sprite: 'bow',
    title: 'Bows shoot by themselves',
    text: 'One arrow every turn, at the closest enemy. The blue sight marks the next target.',
    isNeeded: ({ content, hero, board }) =>
      hasFoes(board) && hero.bag.some((item) => isWeapon(content, item, 'ranged')),
    endedBy: 'usedUp',
  },
  {
    id: 'dice',
    sprite: 'dice',
    title: 'A dice!',
    text: 'It rolls its number when it is first hit. An arrow finds out from a safe distance.',
    isNeeded: (encounter) => hasFoe(encounter, 'dice'),
    endedBy: 'rolled',
  },
  {
    id: 'fireball',
    sprite: 'fireball',
    title: 'A fireball',
    text: 'Press its slot to burn the enemies marked with a flame, or keep it for a worse room.',
    touchText: 'Tap it to burn the enemies marked with a flame, or keep it for a worse room.',
    isNeeded: (encounter) => holds(encounter, 'fireball') && hasFoes(encounter.board),
    endedBy: 'slain',
  },
  {
    id: 'door',
    sprite: 'door-open',
    title: 'The door is open',
    text: 'Take what you want, then go through.',
    isNeeded: ({ board }) => !isDoorLocked(board),
    endedBy: 'left',
  },
  {
    id: 'walk',
    sprite: 'dodge',
    title: 'Walk in one go',
    text: 'Click a tile to walk there, round any mines.',
    touchText: 'Tap a tile to walk there, round any mines.',
    padText: 'Press {look}, pick a tile, and {interact} walks there, round any mines.',
    isNeeded: ({ board }) => !board.blind && !isDoorLocked(board),
    endedBy: 'left',
  },
  {
    id: 'zeros',
    sprite: 'flag',
    title: 'Mines may hide from here on',
    text: 'Each tile you stand on counts the mines beside it. A faint 0 means all four sides are safe.',
    isNeeded: ({ board }) => !board.blind && board.room > 1,
    endedBy: 'slain',
  },
  {
    id: 'undo',
    sprite: 'hero',
    title: 'Practice',
    text: 'Press {undo} to take a move back, even a fatal one.',
    touchText: 'The curved arrow takes a move back, even a fatal one.',
    isNeeded: ({ practice }) => practice,
    endedBy: 'undone',
  },
  {
    id: 'discard',
    sprite: 'pouch',
    title: 'Your backpack is full',
    text: 'Stand on an item to swap for it, or press {discard} and a slot to throw one away.',
    touchText: 'Stand on an item to swap for it, or tap the bin and a slot to throw one away.',
    isNeeded: ({ hero, board }) =>
      !hero.bag.includes(null) && TILES.some((tile) => isCarried(thingAt(board, tile))),
    endedBy: 'took',
  },
  {
    id: 'inspect',
    sprite: 'mine-revealer',
    title: 'Looking is free',
    text: 'Point at anything, or press {look}, to see what it does.',
    padText: 'Press {look} and move the cursor to see what anything does.',
    touchText: 'Hold a finger on anything to see what it does.',
    isNeeded: ({ board }) => board.room > 1 && isDoorLocked(board),
    endedBy: 'slain',
  },
];

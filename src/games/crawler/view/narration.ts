// The game in words: for the log on screen, and for a screen reader.

import { clueAt, foesOn, thingAt } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { Event } from '../rules/events.ts';
import { nextTargets } from '../rules/forecast.ts';
import { DIRECTIONS, neighbour, TILES, type Tile } from '../rules/grid.ts';
import { statOf } from '../rules/hero.ts';
import { type Safety, survey } from '../rules/survey.ts';
import { deathText, describeCarried, describeOnFloor, nameOf, plural, tileName } from './words.ts';

const SAFETY_WORDS: Record<Safety, string> = {
  safe: 'Empty',
  unseen: 'Unexplored',
  suspect: 'May be mined',
  mined: 'Mined',
};

function sentenceFor(encounter: Encounter, event: Event): string | undefined {
  const { content } = encounter;
  switch (event.type) {
    case 'sensed':
      return `${plural(event.mines, 'mine')} beside ${tileName(event.tile)}.`;
    case 'attacked':
      return event.critical ? 'A critical strike!' : undefined;
    case 'drank':
      return `Drank the ${nameOf(content, event.item)}.`;
    case 'cast':
      return `Cast the ${nameOf(content, event.item)}.`;
    case 'rolled':
      return `It rolled ${event.value}.`;
    case 'wounded':
      return event.left > 0
        ? `Hit ${tileName(event.tile)} for ${event.amount}, leaving ${event.left}.`
        : undefined;
    case 'reflected':
      return 'Reflected!';
    case 'slain':
      return `Killed the ${content.enemies.get(event.enemy).name}.`;
    case 'usedUp':
      return `The ${nameOf(content, event.item)} is spent.`;
    case 'enemyShot':
      return `An arrow from ${tileName(event.tile)}.`;
    case 'hurt':
      return `Lost ${event.amount} health, leaving ${event.health}.`;
    case 'dodged':
      return 'Dodged!';
    case 'healed':
      return `Healed ${event.amount}, to ${event.health}.`;
    case 'died':
      return deathText(content, event.source);
    case 'took':
      return `Took ${describeCarried(encounter, event.item).title}.`;
    case 'earned':
      return `Gained ${event.amount} gold.`;
    case 'bought':
      return `Bought ${content.passives.get(event.passive).name}.`;
    case 'wielded':
      return event.weapon ? `Wielding ${describeCarried(encounter, event.weapon).title}.` : 'Bare-handed.';
    case 'discarded':
      return `Discarded the ${nameOf(content, event.item)}.`;
    case 'flagged':
      return `${event.raised ? 'Flagged' : 'Unflagged'} ${tileName(event.tile)}.`;
    case 'unlocked':
      return 'The door is open.';
    case 'entered':
      return `Entered room ${event.room}.`;
    case 'revealed':
      return event.mines.length > 0 ? `Mines at ${event.mines.map(tileName).join(' and ')}.` : undefined;
    case 'undone':
      return 'Undone.';
    case 'stepped':
    case 'exploded':
    case 'shot':
    case 'left':
      return undefined;
  }
}

/** Empty for an uneventful step. */
export function narrate(encounter: Encounter, events: readonly Event[]): string {
  return events.flatMap((event) => sentenceFor(encounter, event) ?? []).join(' ');
}

/** A label for every tile, in reading order. */
export function tileLabels(encounter: Encounter): string[] {
  const { board } = encounter;
  const safety = survey(board);
  return TILES.map((tile) => {
    const thing = thingAt(board, tile);
    const description = thing && describeOnFloor(encounter, thing);
    const clue = clueAt(board, tile);
    const parts = [
      tile === board.heroTile && 'You',
      description
        ? `${description.title}. ${description.text.replace(/\.$/, '')}`
        : tile !== board.heroTile && SAFETY_WORDS[safety[tile] ?? 'unseen'],
      board.flags.includes(tile) && 'flagged',
      clue !== undefined && `${plural(clue, 'mine')} beside`,
    ];
    return `${tileName(tile)}: ${parts.filter(Boolean).join(', ')}`;
  });
}

function aims(encounter: Encounter): string[] {
  const { arrow, fire } = nextTargets(encounter);
  const aim = (what: string, tiles: Tile[]) =>
    tiles.length > 0 ? [`${what} ${tiles.map(tileName).join(' and ')}.`] : [];
  return [...aim('Next arrow at', arrow), ...aim('Fireball would hit', fire)];
}

/** Where the hero is, and whatever on the four sides is not plain floor. */
export function surroundings(encounter: Encounter): string {
  const { board } = encounter;
  const safety = survey(board);
  const sides = DIRECTIONS.flatMap((direction) => {
    const tile = neighbour(board.heroTile, direction);
    if (tile === undefined) return [];
    const thing = thingAt(board, tile);
    const description = thing && describeOnFloor(encounter, thing);
    if (description)
      return `${direction}: ${description.title}. ${thing.kind === 'enemy' ? description.text : ''}`;
    if (board.flags.includes(tile)) return `${direction}: flagged.`;
    const danger = safety[tile];
    return danger === 'suspect' || danger === 'mined' ? `${direction}: ${SAFETY_WORDS[danger]}.` : [];
  });
  return [`At ${tileName(board.heroTile)}.`, ...sides, ...aims(encounter)].join(' ');
}

/** Said on arriving in a room: all that a glance would tell. */
export function overview(encounter: Encounter): string {
  const { content, hero, board } = encounter;
  const at = (tile: Tile) => {
    const thing = thingAt(board, tile);
    return thing ? `${describeOnFloor(encounter, thing).title} at ${tileName(tile)}.` : [];
  };
  const health = `Health ${hero.health} of ${statOf(content, hero, 'maxHealth')}.`;
  return [
    `Room ${board.room}.`,
    health,
    `${plural(foesOn(board).length, 'foe')}.`,
    ...TILES.flatMap(at),
  ].join(' ');
}

import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { scratchHealthOf } from '../../../engine/arena/health.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { afterEvent, type LiveLesson } from '../../../ui/tutor.ts';
import { isLit } from '../rules/circle.ts';
import type { Content } from '../rules/content-types.ts';
import { readyFixture } from '../rules/fixtures.ts';
import { manaStateOf } from '../rules/gun/mana.ts';
import { roomOf, type SpelltanksEvent, type State } from '../rules/state.ts';
import { art, icons } from './art.ts';
import { isBossHardened } from './hardening.ts';
import { canFillSlot } from './hud/readings.ts';
import type { Overlay } from './scheme.ts';

/** By then there are ways to choose between. */
const ROOMS_BEFORE_MAP = 3;

export interface Situation {
  content: Content;
  state: State;
  /** Since the tick before. */
  events: readonly SpelltanksEvent[];
  /** The screen that has just been closed. */
  closed: Overlay | undefined;
}

const after = afterEvent<SpelltanksEvent>;

function isSilenced({ state: { arena } }: Situation): boolean {
  return manaStateOf(heroOf(arena), arena.tick) !== 'ready';
}

function hasFullMana({ content, state: { arena } }: Situation): boolean {
  return heroOf(arena).energy >= maxEnergyOf(worldOf(content, arena), heroOf(arena));
}

function isScratched({ state }: Situation): boolean {
  const tank = heroOf(state.arena);
  return tank.health < scratchHealthOf(tank);
}

function facesGuard({ state }: Situation): boolean {
  return livingEnemies(state.arena).some(({ type }) => type.guardDegrees > 0);
}

export const LESSONS: LiveLesson<Situation>[] = [
  {
    id: 'move',
    title: 'Move',
    text: 'Drive with {up}{left}{down}{right}.',
    padText: 'Drive with the left stick.',
    touchText: 'Drag in the left half to drive.',
    picture: art.get('portrait'),
    isEssential: true,
    isNeeded: () => true,
    isDone: ({ state }) => heroOf(state.arena).wishX !== 0 || heroOf(state.arena).wishY !== 0,
  },
  {
    id: 'fire',
    title: 'Aim and fire',
    text: 'Point the mouse, and hold {fire}.',
    padText: 'Push the right stick, and hold {fire}.',
    touchText: 'Drag in the right half to aim and fire.',
    picture: icons.get('bolt'),
    isEssential: true,
    isNeeded: ({ state }) => !state.arena.cleared,
    isDone: ({ events }) => events.some((event) => event.type === 'fired' && event.team === HEROES),
  },
  {
    id: 'hardened',
    title: 'Hardened',
    text: 'It shrugs off shots, and hits much harder. Dodge until its plates are gone.',
    picture: art.get('plating'),
    isNeeded: ({ state }) => isBossHardened(state.arena),
    isDone: ({ state }) => !isBossHardened(state.arena),
  },
  {
    id: 'explosion',
    title: 'Mana explosion',
    text: 'It does no harm, but an empty bar jams the gun. Fire in bursts.',
    picture: art.get('mana'),
    isNeeded: isSilenced,
    isDone: hasFullMana,
  },
  {
    id: 'use',
    title: 'Your first spell',
    text: 'Drive up to the pedestal, and press {use}.',
    touchText: 'Drive up to the pedestal, and tap its prompt.',
    picture: art.get('pedestal'),
    isNeeded: ({ content, state }) => readyFixture(content, state) === 'gift',
    isDone: after('offered'),
  },
  {
    id: 'edit',
    title: 'Build your gun',
    text: 'A part does nothing until it is in a slot. Press {edit} to fit it.',
    touchText: 'A part does nothing until it is in a slot. Tap Gun to fit it.',
    picture: art.get('slot'),
    isNeeded: ({ state }) => state.arena.cleared && canFillSlot(state),
    isDone: after('built'),
  },
  {
    id: 'circle',
    title: 'Summon circle',
    text: 'Light it, and stay inside through every wave, to earn a spell.',
    picture: art.get('room-circle'),
    isNeeded: ({ content, state }) => readyFixture(content, state) === 'circle',
    isDone: ({ state }) => isLit(roomOf(state)),
  },
  {
    id: 'guard',
    title: 'Guards',
    text: 'Its shield stops shots from the front. Go round, or strike as it fires.',
    picture: art.get('glyph-shield'),
    isNeeded: facesGuard,
    isDone: (now) => !facesGuard(now),
  },
  {
    id: 'scratch',
    title: 'Scratch health',
    text: 'Green orbs refill the hatched part at full strength, and the rest at half.',
    picture: art.get('health-orb'),
    isNeeded: isScratched,
    isDone: (now) => !isScratched(now) || after('entered')(now),
  },
  {
    id: 'doors',
    title: 'Roll on',
    text: 'Drive through an open door. Its badge shows what lies beyond.',
    picture: art.get('room-fight'),
    isNeeded: ({ state }) => state.explored === 1 && roomOf(state).used,
    isDone: after('entered'),
  },
  {
    id: 'map',
    title: 'The map',
    text: 'Press {map} to see who drops what, and to travel to any room you have visited.',
    touchText: 'Tap the map to see who drops what, and to travel to any room you have visited.',
    picture: art.get('room-start'),
    isNeeded: ({ state }) => state.arena.cleared && state.explored >= ROOMS_BEFORE_MAP,
    isDone: ({ closed }) => closed === 'map',
  },
];

import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { afterEvent, type LiveLesson } from '../../../ui/tutor.ts';
import type { State, StillshotEvent } from '../rules/state.ts';
import { ENTRANCE } from '../rules/tuning.ts';
import { art } from './art.ts';

const FIRST_STEPS = 110;

export interface Situation {
  state: State;
  /** Since the tick before. */
  events: readonly StillshotEvent[];
}

const after = afterEvent<StillshotEvent>;

function enemiesIn({ state }: Situation) {
  return livingEnemies(state.encounter.arena);
}

function isThreatened(now: Situation): boolean {
  return enemiesIn(now).some(({ act }) => act?.stage === 'windUp');
}

export const LESSONS: LiveLesson<Situation>[] = [
  {
    id: 'move',
    title: 'Move',
    text: 'Run with {up}{left}{down}{right}, or drag the mouse.',
    padText: 'Run with the left stick.',
    touchText: 'Drag anywhere to run.',
    picture: art.get('wren'),
    isEssential: true,
    isNeeded: () => true,
    isDone: ({ state }) => !isWithin(heroOf(state.encounter.arena), ENTRANCE, FIRST_STEPS),
  },
  {
    id: 'shoot',
    title: 'Stand still to shoot',
    text: 'Let go, and you attack the closest enemy.',
    touchText: 'Lift your thumb to attack the closest enemy.',
    picture: art.get('held-bow'),
    isEssential: true,
    isNeeded: (now) => enemiesIn(now).length > 0,
    isDone: ({ events }) => events.some((event) => event.type === 'died' && event.team === FOES),
  },
  {
    id: 'door',
    title: 'Through the door',
    text: 'Walk up through the open door to the next room.',
    picture: art.get('door-open'),
    isNeeded: ({ state }) => state.stage.kind === 'open',
    isDone: after('entered'),
  },
  {
    id: 'angel',
    title: 'The angel',
    text: 'Walk up to her for healing or a blessing.',
    picture: art.get('angel'),
    isNeeded: ({ state }) => state.stage.kind === 'angel',
    isDone: after('offered'),
  },
  {
    id: 'dodge',
    title: 'Dodge',
    text: 'Red marks an attack. Step out of it, then stand still again.',
    picture: art.get('toadstool'),
    isNeeded: isThreatened,
    isDone: (now) => isThreatened(now) && now.state.encounter.stillTicks === 0,
  },
  {
    id: 'coins',
    title: 'Coins are experience',
    text: 'Touch them to level up sooner. The rest fly to you once the room is clear.',
    picture: art.get('coin'),
    isNeeded: ({ state }) => state.stage.kind === 'fight' && state.encounter.arena.pickups.length > 0,
    isDone: after('collected'),
  },
  {
    id: 'spikes',
    title: 'Spikes',
    text: 'They hurt only you, and sink once the room is clear. Water stops feet, but not shots.',
    picture: art.get('spikes'),
    isNeeded: ({ state }) =>
      state.encounter.arena.zones.some(({ isHazard, origin }) => isHazard && origin.team !== HEROES),
    isDone: after('cleared'),
  },
];

import { heroOf } from '../../../engine/arena/bodies.ts';
import { blankTally } from '../../../engine/arena/tally.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { kitOf } from './build.ts';
import type { Content, Hardship } from './content-types.ts';
import { type Condition, startEncounter } from './encounter.ts';
import { waresOf } from './offers.ts';
import { doorsTo, drawElements, layoutOf, placeOf } from './route.ts';
import type { Journey, Setup, Stage, State, Xenocore } from './state.ts';
import { OPENING_CALM_TICKS } from './tuning.ts';
import { menaceOf, wavesOf } from './waves.ts';

export function conditionOf({ encounter: { arena }, vitality }: State): Condition {
  const { health, energy } = heroOf(arena);
  return { health, energy, vitality, coins: arena.coins };
}

/** The state at the door of the journey's room. */
export function enterRoom(
  content: Content,
  journey: Journey,
  condition: Condition,
  resistancePercent: number,
): State {
  const { seed, room } = journey;
  const { region, use } = placeOf(content, room);
  const plan = {
    layout: layoutOf(content, seed, room),
    // The first room leaves a newcomer time to find the controls, and only enemies to think about.
    hazard: room === 1 ? undefined : region.hazard,
    calmTicks: room === 1 ? OPENING_CALM_TICKS : 0,
    menace: menaceOf(content, journey),
    waves: wavesOf(content, journey),
    luck: openStream(seed, 'fight', room),
  };
  const encounter = startEncounter(content, plan, kitOf(content, journey), condition);
  encounter.arena.resistancePercent = resistancePercent;
  const stage: Stage =
    use === 'shop'
      ? { kind: 'shop', wares: waresOf(content, journey), browsing: false, served: false }
      : { kind: 'fight' };
  return {
    ...journey,
    encounter,
    stage,
    doors: doorsTo(content, journey, room + 1),
    slainBy: null,
    outcome: null,
  };
}

/** Each once, in the content's order. An id that nothing has is passed over. */
export function hardshipsOf(content: Content, { hardships }: Setup): Hardship[] {
  return content.hardships.all.filter((hardship) =>
    hardships.some((id) => content.hardships.find(id) === hardship),
  );
}

export function startRun(content: Content, { seed, setup }: Premise<Xenocore>): State {
  const elements = drawElements(content, seed);
  const [reward = { kind: 'nothing' }] = doorsTo(content, { seed, elements }, 1);
  const journey: Journey = {
    seed,
    hardships: hardshipsOf(content, setup),
    elements,
    tick: 0,
    room: 1,
    reward,
    build: [],
    elementalTaken: 0,
    vitality: 0,
    tally: blankTally(),
  };
  return enterRoom(
    content,
    journey,
    { health: Number.POSITIVE_INFINITY, vitality: 0, energy: 0, coins: 0 },
    0,
  );
}

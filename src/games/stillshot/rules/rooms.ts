import type { Gear } from '../../../engine/arena/state.ts';
import { blankTally } from '../../../engine/arena/tally.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import type { Content } from './content-types.ts';
import { type Condition, FRESH, startEncounter } from './encounter.ts';
import { heroIn, kitOf, startingOutfit } from './gear/hero.ts';
import { nextCard, withCard } from './offers.ts';
import { menaceOf, routeOf, useOf, wavesOf } from './route.ts';
import type { Journey, Stage, State, Stillshot } from './state.ts';

export function kitOn(content: Content, { outfit, build, course }: Journey): Gear {
  return kitOf(heroIn(content, outfit), build, course.challenge?.perks);
}

/** The state at the entrance of the journey's room. One that has been cleared already is empty. */
export function enterRoom(
  content: Content,
  journey: Journey,
  condition: Condition,
  resistancePercent: number,
): State {
  const { seed, course, room, route, outfit } = journey;
  const layout = route[room];
  if (!layout) throw new RangeError(`${course.name} has no room ${room}`);
  const isDone = journey.cleared >= room;
  const plan = {
    layout,
    menace: menaceOf(course, room),
    waves: isDone ? [] : wavesOf(course, seed, room),
    luck: openStream(seed, 'fight', room),
  };
  const hero = { type: heroIn(content, outfit).character.body, kit: kitOn(content, journey) };
  const encounter = startEncounter(content, plan, hero, condition);
  encounter.arena.resistancePercent = resistancePercent;
  const ahead: Stage = { kind: useOf(room) === 'angel' ? 'angel' : 'fight' };
  const stage: Stage = isDone ? { kind: 'lull', ticksLeft: 0 } : ahead;
  return { ...journey, encounter, stage, offer: null, slainBy: null, outcome: null };
}

export function setOut(content: Content, { seed, setup }: Premise<Stillshot>): Journey {
  const course = content.courses.find(setup.course ?? '') ?? content.chapters[0];
  const outfit = course.challenge?.outfit ?? setup.outfit ?? startingOutfit(content.firstClass);
  return {
    seed,
    course,
    outfit,
    day: setup.day,
    route: routeOf(course, seed),
    tick: 0,
    room: 0,
    cleared: 0,
    experience: 0,
    level: 1,
    build: (course.challenge?.abilities ?? []).reduce<Journey['build']>(
      (build, type) => withCard(build, nextCard(build, type)),
      [],
    ),
    money: 0,
    finds: [],
    pity: outfit.pity,
    tally: blankTally(),
  };
}

export function startRun(content: Content, premise: Premise<Stillshot>): State {
  return { ...enterRoom(content, setOut(content, premise), FRESH, 0), stage: { kind: 'open' } };
}

// Sets the scene that a journey has come to: a board, a fight or a climb.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { FOES, WILD } from '../../../engine/arena/events.ts';
import { bearing, type Point } from '../../../engine/arena/geometry.ts';
import { muster } from '../../../engine/arena/muster.ts';
import type { Arena, Gear, Menace, Spawn } from '../../../engine/arena/state.ts';
import { type ArenaPlan, newArena, placeHazards } from '../../../engine/arena/step.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { openStream, pickOne, type Stream } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import { type Level, startClimb } from '../../getwithit/rules/public.ts';
import * as spelltanks from '../../spelltanks/rules/public.ts';
import * as stillshot from '../../stillshot/rules/public.ts';
import * as xenocore from '../../xenocore/rules/public.ts';
import { portalAt } from './board.ts';
import { kitOf } from './build.ts';
import type { Site } from './content-schema.ts';
import type { Content, Place } from './content-types.ts';
import { floorOf, phaseOf, shaftOf } from './floors.ts';
import { type Condition, dress } from './hero.ts';
import { arenaOf, type Fight, type Journey, type Scene, type Trial } from './state.ts';
import { BOARD_LAYOUT, CALM_TICKS, type FightWay } from './tuning.ts';

type Scales = Pick<Menace, 'vigour' | 'power'>;
type PortalTrial = Extract<Trial, { kind: 'portal' }>;

const NOTHING: Gear = new Kit([]);
const ENTRANCES: Record<FightWay, Point> = {
  rift: xenocore.ENTRANCE,
  circle: { x: spelltanks.CENTRE.x, y: spelltanks.CENTRE.y + 3 * TILE },
  gauntlet: { x: 1.5 * TILE, y: stillshot.ENTRANCE.x },
};

/** Each is the trial's own, so that no fight can change what a later one holds. */
function streamFor({ seed, floor, trial }: Journey, purpose: string): Stream {
  return openStream(
    seed,
    `${trial?.kind} ${purpose}`,
    floor,
    trial?.kind === 'boss' ? trial.phase : (trial?.tile ?? 0),
  );
}

function arenaWith(
  content: Content,
  journey: Journey,
  plan: Omit<ArenaPlan, 'hero' | 'luck'>,
  at: Point,
): Arena {
  const hero = { type: content.hero, kit: kitOf(content, journey), health: content.hero.health, at };
  return newArena({ ...plan, hero, luck: streamFor(journey, `luck ${journey.scenes}`) });
}

function onBoard(content: Content, journey: Journey): Scene {
  const plan = {
    layout: content.layouts.get(BOARD_LAYOUT.id),
    menace: { vigour: 1, power: 1, kit: NOTHING },
    waves: [],
  };
  const arena = arenaWith(content, journey, plan, { x: 2 * TILE, y: 2 * TILE });
  arena.cleared = true;
  return { way: 'board', arena };
}

interface FightPlan extends Scales {
  place: Place;
  use: keyof Place['layouts'];
  waves: Spawn[][];
  hasCircle: boolean;
}

function inFight(
  content: Content,
  journey: Journey,
  { place, use, vigour, power, waves, hasCircle }: FightPlan,
): Fight {
  const { way } = place;
  const layout = pickOne(streamFor(journey, 'layout'), place.layouts[use]);
  const menace = { vigour, power, kit: way === 'circle' ? spelltanks.enemyKit(content.spelltanks) : NOTHING };
  const arena = arenaWith(
    content,
    journey,
    { layout, menace, waves },
    layout.terrain.standable(ENTRANCES[way]),
  );
  const { width, height } = layout.terrain;
  heroOf(arena).facing = bearing(heroOf(arena), { x: width / 2, y: height / 2 });
  arena.maxShots = spelltanks.MAX_SHOTS;
  arena.calmUntil = CALM_TICKS;
  arena.cleared = waves.length === 0;
  // A circle's room is cleared between its waves, which would put hazards out.
  if (!arena.cleared)
    placeHazards(worldOf(content, arena), content.zones.get(place.hazard), way === 'gauntlet' ? FOES : WILD);
  return {
    ...{ way, place, arena },
    circle: hasCircle ? { charge: 0 } : null,
    ...{ buttons: 0, dashWantedUntil: 0, throwReadyAt: 0, stillTicks: 0, readyAt: 0 },
  };
}

function inShaft(content: Content, journey: Journey, level: Level, { vigour, power }: Scales): Scene {
  const climb = startClimb(content.getwithit, {
    level,
    checkpoint: null,
    coinsTaken: [],
    kit: kitOf(content, journey),
    health: Number.POSITIVE_INFINITY,
    luck: streamFor(journey, 'luck'),
    menace: { vigour, power, kit: NOTHING },
  });
  // What waits for a fight, such as blades and companions, does not come up a shaft.
  climb.arena.cleared = true;
  return { way: 'shaft', climb };
}

export function wavesAt(content: Content, journey: Journey, { place, waves, threat }: Site): Spawn[][] {
  const stream = streamFor(journey, 'waves');
  const { roster } = content.places.get(place);
  return Array.from({ length: waves }, () =>
    muster(stream, roster, threat).map(({ type }) => ({ type, armoured: false })),
  );
}

/** Its enemies' health and damage are both in proportion to its danger. */
function inPortal(content: Content, journey: Journey, { tile, danger }: PortalTrial): Scene {
  const floor = floorOf(content, journey);
  const way = portalAt(content, journey.board, tile)?.portal.way;
  if (!way) throw new RangeError(`there is no portal on tile ${tile}`);
  const strength = (2 * danger) / (floor.danger.min + floor.danger.max);
  const scales = { vigour: floor[way].vigour * strength, power: floor[way].power * strength };
  if (way === 'shaft') return inShaft(content, journey, shaftOf(content, journey, tile), scales);
  const hasCircle = way === 'circle';
  const waves = hasCircle ? [] : wavesAt(content, journey, floor[way]);
  return inFight(content, journey, {
    ...scales,
    place: content.places.get(floor[way].place),
    use: 'fight',
    waves,
    hasCircle,
  });
}

function withBoss(content: Content, journey: Journey, index: number): Scene {
  const phase = phaseOf(content, journey, index);
  if (phase.way === 'board') return onBoard(content, journey);
  if (phase.way === 'shaft') return inShaft(content, journey, content.shafts.get(phase.shaft), phase);
  const waves = [[{ type: content.bodies.get(phase.enemy), armoured: false }]];
  return inFight(content, journey, {
    ...phase,
    place: content.places.get(phase.place),
    use: phase.hasCircle ? 'fight' : 'boss',
    waves,
  });
}

function bareScene(content: Content, journey: Journey): Scene {
  const { trial } = journey;
  if (!trial) return onBoard(content, journey);
  return trial.kind === 'portal'
    ? inPortal(content, journey, trial)
    : withBoss(content, journey, trial.phase);
}

export function sceneFor(content: Content, journey: Journey, condition: Condition): Scene {
  const scene = bareScene(content, journey);
  dress(content, arenaOf({ scene }), condition);
  return scene;
}

export function strike(scene: Scene): void {
  if (scene.way === 'shaft') scene.climb.rig.free();
}

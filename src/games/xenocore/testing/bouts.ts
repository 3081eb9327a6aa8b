// Scripted fights, for trying builds: one script of ordinary inputs, played in a few different rooms.

import { bearing, distance } from '../../../engine/arena/geometry.ts';
import type { Body, Spawn } from '../../../engine/arena/state.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { least } from '../../../engine/core/maths.ts';
import { openStream, rollFraction } from '../../../engine/core/random.ts';
import { heldStill } from '../../../engine/testing/luck.ts';
import type { Build } from '../rules/build.ts';
import { ACTIONS, type Action } from '../rules/pad.ts';
import { ENTRANCE } from '../rules/tuning.ts';
import { content, creature, idOf, must } from './content.ts';
import { armoured, type Controls, type Scene, STILL, type Staging, scene } from './scene.ts';

const ROUND_TICKS = ticksIn(6);
const CLOSING_TICKS = ticksIn(2.5);
const STANDING_TICKS = ticksIn(2);
const TICKS_BETWEEN: Record<Action, number> = { throw: 1, spin: 25, dash: 20, spell: 50 };
const CLOSE_ENOUGH = 70;

/** Each round the hero closes on the nearest enemy, stands, and backs off, using every action in turn. */
export function script({ arena, hero, foes }: Scene): Controls {
  const target = least(foes, (foe) => distance(hero, foe));
  if (!target) return {};
  const beat = arena.tick % ROUND_TICKS;
  const isStanding = beat >= CLOSING_TICKS && beat < CLOSING_TICKS + STANDING_TICKS;
  const isClosing = beat < CLOSING_TICKS;
  const heading = isClosing ? bearing(hero, arena.layout.routes.next(hero, target)) : bearing(target, hero);
  const stays = isStanding || (isClosing && distance(hero, target) < CLOSE_ENOUGH);
  const due = ACTIONS.filter((action) => arena.tick % TICKS_BETWEEN[action] === 0);
  return {
    move: stays ? STILL : { x: Math.cos(heading), y: Math.sin(heading) },
    aim: { x: target.x - hero.x, y: target.y - hero.y },
    hold: due.filter((action) => !(isStanding && action === 'dash')),
  };
}

function wave(...names: string[]): Spawn[] {
  return names.map((name) => ({ type: creature(name), armoured: false }));
}

const PACK = wave('melee', 'melee', 'melee', 'shooter', 'shooter', 'dasher');
const MIXED = wave('lobber', 'bulwark', 'lancer', 'budder', 'healer', 'melee');
const VITALITY = 2000;

export interface Bout extends Staging {
  seconds: number;
}

function bout(layout: string, seconds: number, staging: Staging): Bout {
  const ready = { hero: ENTRANCE, vitality: VITALITY, energy: 100, coins: 100 };
  return { ...ready, layout: content.layouts.get(idOf(layout)), seconds, ...staging };
}

export const SKIRMISH = bout('matrons-nest', 40, { waves: [PACK, PACK.map(armoured), MIXED], vigour: 2 });

export const BOUTS: Bout[] = [
  SKIRMISH,
  bout('stepping-stones', 40, { waves: [wave('melee', 'shooter'), PACK], health: VITALITY / 4 }),
  bout('matrons-nest', 60, { waves: [[...PACK, ...PACK].map(armoured), MIXED], vigour: 8, energy: 0 }),
  bout('maws-pit', 90, { waves: Array.from({ length: 20 }, () => PACK), health: VITALITY / 2 }),
];

export function isOver({ state }: Scene, { seconds }: Bout): boolean {
  return state.outcome !== null || state.stage.kind !== 'fight' || state.tick >= ticksIn(seconds);
}

export function startBout(staging: Bout, build: Build, seed = 'bout'): Scene {
  return scene({ ...staging, build, luck: openStream(seed, 'luck') });
}

/** Far below anything that could be seen, and far above the rounding of a sum made in another order. */
const NOISE = 1e-6;

const differ = (one: number, other: number) => Math.abs(one - other) > NOISE;

function bodiesDiffer(one: Body, other: Body | undefined): boolean {
  if (!other) return true;
  return (
    differ(one.x, other.x) ||
    differ(one.y, other.y) ||
    differ(one.health, other.health) ||
    differ(one.armour, other.armour)
  );
}

/** In what a player would call the course of a fight. Shots, zones, statuses and allies are only means to it. */
function scenesDiffer(one: Scene, other: Scene, countsEnergy: boolean): boolean {
  const [these, those] = [one.foes, other.foes];
  return (
    one.arena.coins !== other.arena.coins ||
    (countsEnergy && differ(one.hero.energy, other.hero.energy)) ||
    bodiesDiffer(one.hero, other.hero) ||
    these.length !== those.length ||
    these.some((foe, index) => bodiesDiffer(foe, those[index]))
  );
}

function partWaysIn(fight: number, sides: [Staging, Staging], countsEnergy: boolean): boolean {
  const staging = must(BOUTS[fight % BOUTS.length]);
  const dice = openStream('paired', 'luck', fight);
  const luck = heldStill(dice);
  const one = scene({ ...staging, ...sides[0], luck });
  const other = scene({ ...staging, ...sides[1], luck });
  while (!isOver(one, staging) && !isOver(other, staging)) {
    rollFraction(dice);
    const controls = script(one);
    one.tick(controls);
    other.tick(controls);
    if (scenesDiffer(one, other, countsEnergy)) return true;
  }
  return false;
}

/**
 * Whether the same inputs give two sides different health, armour, places, gems or energy in some bout. The
 * dice move once a tick and not with each roll, so a side cannot differ merely by having rolled more often.
 */
export function partWays(one: Staging, other: Staging, { countsEnergy = true, fights = 24 } = {}): boolean {
  return [...Array(fights).keys()].some((fight) => partWaysIn(fight, [one, other], countsEnergy));
}

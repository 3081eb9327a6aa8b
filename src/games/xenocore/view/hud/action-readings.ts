import { type Body, RETURNING, type World } from '../../../../engine/arena/state.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { type Readiness, readinessOf } from '../../../../ui/ActionFace.tsx';
import type { Gauges } from '../../../../ui/readout.ts';
import { boomerangsOut, chargesLeft, mostCharges } from '../../rules/abilities.ts';
import type { Build } from '../../rules/build.ts';
import type { Content, Upgrade } from '../../rules/content-types.ts';
import type { Action } from '../../rules/pad.ts';

/** The parts of the floor that lie under the panels along the bottom of the view. */
const UNDER_PANELS = { top: 10.2 * TILE, promptTop: 11 * TILE, leftEnd: 5.5 * TILE, rightStart: 18.5 * TILE };

export interface ActionReading extends Readiness {
  /** `recall` is the throw while the boomerang is away, and `locked` the spell until there is one. */
  mode: 'usual' | 'recall' | 'locked';
  /** The one in its slot. */
  upgrade: Upgrade | undefined;
}

export interface ActionMoment {
  content: Content;
  build: Build;
  world: World;
  hero: Body;
}

function hidden({ world, hero }: ActionMoment) {
  const low = world.arena.bodies.filter(({ y }) => y > UNDER_PANELS.top);
  return {
    left: low.some(({ x }) => x < UNDER_PANELS.leftEnd),
    middle: hero.y > UNDER_PANELS.promptTop,
    right: low.some(({ x }) => x > UNDER_PANELS.rightStart),
  };
}

function action({ content, build, world, hero }: ActionMoment, slot: Action): ActionReading {
  const upgrade = build.find(({ type }) => type.slot === slot)?.type;
  if (slot === 'throw') {
    const out = boomerangsOut(content, world);
    const canPress = out.length === 0 || out.some(({ leg }) => leg !== RETURNING);
    return { ...readinessOf(Number(canPress), 1), mode: out.length > 0 ? 'recall' : 'usual', upgrade };
  }
  if (slot === 'spell') {
    const cost = upgrade?.energy;
    return { ...readinessOf(cost ? hero.energy / cost : 0, 1), mode: cost ? 'usual' : 'locked', upgrade };
  }
  const readiness = readinessOf(chargesLeft(content, world, slot), mostCharges(content, world, slot));
  return { ...readiness, mode: 'usual', upgrade };
}

/** What the four actions' buttons show. */
export function watchActions<Moment extends ActionMoment>(content: Content, gauges: Gauges<Moment>) {
  const watchAction = (slot: Action) => gauges.watch((moment) => action(moment, slot));
  return {
    content,
    /** Whether anyone is behind each panel along the bottom. */
    hidden: gauges.watch(hidden),
    actions: {
      throw: watchAction('throw'),
      spin: watchAction('spin'),
      dash: watchAction('dash'),
      spell: watchAction('spell'),
    },
  };
}

export type ActionReadings = ReturnType<typeof watchActions>;

import { livingEnemies } from '../../../engine/arena/bodies.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { flail } from '../../../engine/bots/flailing.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import { bossShareLeftIn } from '../../../engine/bots/targets.ts';
import type { Autoplay, Bot, BotName } from '../../../engine/core/bot.ts';
import { type Input, type Pad, TICKS_PER_SECOND, ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { pickOne, type Stream } from '../../../engine/core/random.ts';
import { MINDS } from '../../getwithit/bots/public.ts';
import type { Climb } from '../../getwithit/rules/public.ts';
import { CENTRE, CIRCLE_RADIUS } from '../../spelltanks/rules/public.ts';
import { EXPERT, fightingMind, NOVICE } from '../../xenocore/bots/public.ts';
import { ACTIONS } from '../../xenocore/rules/public.ts';
import { statusOf } from '../rules/commands.ts';
import type { Content } from '../rules/content-types.ts';
import { isCharging, isGunFed } from '../rules/fight.ts';
import { arenaOf, type Build, type Fight, type Fold, type State } from '../rules/state.ts';
import { betterGun, chooseWithCare } from './choices.ts';
import { createWalker } from './walker.ts';

const STALL_SECONDS = 5 * 60;
/** After this long in a shaft, a bot gives it up. */
const PATIENCE_TICKS = ticksIn(150);
/** On the scale of harm, where a hit is about 10. */
const WORTH_OF_STANDING = 1;
const THE_CIRCLE = { ...CENTRE, radius: CIRCLE_RADIUS };

/** Impatience grows with each second past these in which no enemy has been hurt, until even spikes are worth crossing. */
const CALM_SECONDS = 15;

function createImpatience(): (fight: Fight) => number {
  let last = { health: 0, tick: 0 };
  return ({ arena }) => {
    const health = sum(livingEnemies(arena), (enemy) => enemy.health);
    if (health !== last.health || arena.tick < last.tick) last = { health, tick: arena.tick };
    return Math.max(1, (arena.tick - last.tick) / TICKS_PER_SECOND - CALM_SECONDS);
  };
}

/** Xenocore's fighter, who also holds the circle, and stands still while the gun has energy. */
function createFighter(
  content: Content,
  name: BotName,
  stream: Stream,
): (seen: { fight: Fight; build: Build }) => Pad {
  if (name === 'random') return holding(() => flail(stream, ACTIONS.length));
  const mind = fightingMind(content.xenocore, name === 'expert' ? EXPERT : NOVICE, stream);
  const impatienceIn = createImpatience();
  return holding(
    ({ fight, build }): Decision =>
      mind(fight, {
        impatience: impatienceIn(fight),
        post: isCharging(content, fight) ? THE_CIRCLE : undefined,
        worthOfStanding: isGunFed(worldOf(content, fight.arena), build.row) ? WORTH_OF_STANDING : 0,
      }),
  );
}

function createClimber(content: Content, name: BotName, stream: Stream): (climb: Climb) => Pad {
  const mind = MINDS[name](content.getwithit, stream);
  let attempt: { climb: Climb; pads: Iterator<Pad, void> } | undefined;
  return (climb) => {
    if (attempt?.climb !== climb) attempt = { climb, pads: mind(climb) };
    return attempt.pads.next().value ?? [];
  };
}

function createBot(name: BotName, content: Content, stream: Stream): Bot<Fold> {
  const walk = createWalker(content, name, stream);
  const fight = createFighter(content, name, stream);
  const climb = createClimber(content, name, stream);
  let judged: Build | undefined;

  function edit(state: State): Input<Fold> | undefined {
    if (name !== 'expert' || judged === state.build) return undefined;
    judged = state.build;
    const row = betterGun(content, state);
    return row && { type: 'edit', row: row.map((part) => part?.id ?? null) };
  }

  return {
    decide(state) {
      const { scene, build, lullTicks } = state;
      const status = statusOf(state);
      if (status.kind === 'choosing')
        return name === 'expert'
          ? chooseWithCare(content, state, status.options)
          : pickOne(stream, status.options);
      if (scene.way !== 'shaft')
        return edit(state) ?? (scene.way === 'board' ? walk(state) : fight({ fight: scene, build }));
      return scene.climb.arena.tick > PATIENCE_TICKS && lullTicks === null
        ? { type: 'retreat' }
        : climb(scene.climb);
    },
  };
}

export const autoplay: Autoplay<Fold> = {
  setup: {},
  stallTicks: ticksIn(STALL_SECONDS),
  bossShareLeft: (state) => bossShareLeftIn(arenaOf(state)),
  createBot,
};

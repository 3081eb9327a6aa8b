// Plays one room. It needs only an encounter, so any game that has one can use it.

import { foesOf, heroOf } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { distance, isWithin } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { type Body, HOVERING, RETURNING, type World } from '../../../engine/arena/state.ts';
import { STILL, walkingGait } from '../../../engine/bots/courses.ts';
import { dangersIn, eyeOf } from '../../../engine/bots/dangers.ts';
import { bestStep, type Stance, type Step } from '../../../engine/bots/footwork.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import { aimAt, chooseTarget } from '../../../engine/bots/targets.ts';
import { type Pad, ticksIn } from '../../../engine/core/game.ts';
import { rollPercent, type Stream } from '../../../engine/core/random.ts';
import { boomerangsOut, canCast, chargesLeft } from '../rules/abilities.ts';
import type { Content } from '../rules/content-types.ts';
import { type Encounter, worldIn } from '../rules/encounter.ts';
import { type Action, bitOf } from '../rules/pad.ts';
import { DASH_GRACE_TICKS } from '../rules/tuning.ts';
import { type Habits, habitsOf, PLAIN_HABITS } from './habits.ts';
import type { Skill } from './skill.ts';

/** Harm on foot that is worth a dash, and how much less the dash must bring. */
const DASH_WORTHY_HARM = 5;
const DASH_SAVING = 3;
/** The gap to a target's edge when going in to spin. */
const SPINNING_RANGE = 60;
const DASH_ATTACK_REACH = 300;

interface Moment extends Stance {
  content: Content;
  world: World;
  skill: Skill;
  habits: Habits;
  stream: Stream;
  /** The buttons that are down. One must come up before it can be pressed again. */
  held: number;
}

function isHeld({ held }: Moment, action: Action): boolean {
  return (held & bitOf(action)) !== 0;
}

/** Holding throws at every catch. Letting go and pressing again recalls a boomerang that has gone by. */
function wantsThrow(moment: Moment, target: Body): boolean {
  const { content, world, arena, hero, skill, habits } = moment;
  const gap = distance(hero, target);
  const leaving = boomerangsOut(content, world).find(({ leg }) => leg !== RETURNING);
  if (!leaving) return gap < habits.throwReach + target.radius && arena.layout.terrain.sees(hero, target);
  if (!skill.hasTechnique) return isHeld(moment, 'throw');
  const isDone =
    leaving.struck.includes(target.id) || distance(hero, leaving) > gap || leaving.leg === HOVERING;
  return isDone && !isHeld(moment, 'throw');
}

function isAlert({ stream, skill }: Moment): boolean {
  return rollPercent(stream, skill.alertPercent);
}

function wantsSpin(moment: Moment): boolean {
  const { hero, foes, habits } = moment;
  return foes.some((foe) => isWithin(hero, foe, habits.spinReach + foe.radius)) && isAlert(moment);
}

function wantsSpell(moment: Moment, target: Body): boolean {
  const { content, hero, habits } = moment;
  if (isHeld(moment, 'spell') || !canCast(content, hero)) return false;
  return isWithin(hero, target, habits.spellReach + target.radius) && isAlert(moment);
}

/** A dash, if one gets clear where the walk does not, or if dashing is part of the build's attack. */
function dashInstead(moment: Moment, walk: Step): Step | undefined {
  const { content, world, hero, skill, habits, stream, target } = moment;
  const isEscape = walk.harm >= DASH_WORTHY_HARM;
  const isAttack = habits.dashesToAttack && target !== undefined && isWithin(hero, target, DASH_ATTACK_REACH);
  if ((!isEscape && !isAttack) || hero.rush || isHeld(moment, 'dash')) return undefined;
  if (chargesLeft(content, world, 'dash') < (isEscape ? 1 : 2)) return undefined;
  if (!rollPercent(stream, skill.dashPercent)) return undefined;
  const ticks = ticksIn(content.day.dash.seconds);
  const gait = { speed: content.day.dash.distance / ticks, ticks, safeTicks: ticks + DASH_GRACE_TICKS };
  const dash = bestStep(isEscape ? moment : { ...moment, range: SPINNING_RANGE }, gait);
  return dash.harm <= walk.harm - (isEscape ? DASH_SAVING : 0) ? dash : undefined;
}

function act(moment: Moment, canSpin: boolean): Pad {
  const { content, world, hero, target } = moment;
  const walk = bestStep(moment, walkingGait(world, hero));
  const dash = dashInstead(moment, walk);
  let buttons = dash ? bitOf('dash') : 0;
  if (target && wantsThrow(moment, target)) buttons |= bitOf('throw');
  if (target && wantsSpell(moment, target)) buttons |= bitOf('spell');
  if (canSpin && wantsSpin(moment)) buttons |= bitOf('spin');
  const aim = target ? aimAt(moment, target, content.boomerang.speed) : STILL;
  return padFor({ move: (dash ?? walk).heading, aim, buttons });
}

/** Decides afresh whenever it is asked. */
export function fightingMind(
  content: Content,
  skill: Skill,
  stream: Stream,
): (room: Encounter, leanings?: Pick<Stance, 'post' | 'worthOfStanding' | 'impatience'>) => Decision {
  const notices = eyeOf(skill, stream);
  return (encounter, leanings) => {
    const { arena } = encounter;
    const world = worldIn(content, encounter);
    const hero = heroOf(arena);
    const foes = foesOf(arena, HEROES);
    const habits = skill.hasTechnique ? habitsOf(content, world) : PLAIN_HABITS;
    const canSpin = chargesLeft(content, world, 'spin') >= 1;
    const moment: Moment = {
      content,
      world,
      arena,
      hero,
      foes,
      skill,
      habits,
      stream,
      held: encounter.buttons,
      dangers: dangersIn(arena, notices),
      target: chooseTarget(arena, foes, skill),
      range: canSpin && habits.closesToSpin ? SPINNING_RANGE : habits.range,
      post: leanings?.post,
      worthOfStanding: leanings?.worthOfStanding,
      impatience: leanings?.impatience,
    };
    return { pad: act(moment, canSpin), ticks: skill.decisionTicks };
  };
}

/** Gives the pad for each tick of a room. */
export function createFighter(content: Content, skill: Skill, stream: Stream): (room: Encounter) => Pad {
  return holding(fightingMind(content, skill, stream));
}

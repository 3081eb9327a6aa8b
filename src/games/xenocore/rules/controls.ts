import { heroOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import { ahead, bearing } from '../../../engine/arena/geometry.ts';
import { rush } from '../../../engine/arena/motion.ts';
import { type Intent, intentOf, steerHero } from '../../../engine/arena/pad.ts';
import { raise } from '../../../engine/arena/raise.ts';
import { recall } from '../../../engine/arena/shot-endings.ts';
import { type Body, RETURNING, type World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { stepArena } from '../../../engine/arena/step.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { type Pad, TICKS_PER_SECOND, ticksIn } from '../../../engine/core/game.ts';
import { boomerangsOut, canCast, chargesLeft, spellOf } from './abilities.ts';
import { chargesSpent, RECHARGING, refill, spendCharge } from './charges.ts';
import type { Content } from './content-types.ts';
import type { Encounter } from './encounter.ts';
import type { EncounterEvent } from './events.ts';
import { type Action, bitOf, EVERY_BUTTON } from './pad.ts';
import { DASH_BUFFER_TICKS, DASH_GRACE_TICKS, RETHROW_TICKS } from './tuning.ts';

interface Tick {
  content: Content;
  encounter: Encounter;
  world: World;
  hero: Body;
  intent: Intent;
  emit(event: EncounterEvent): void;
}

function isHeld({ intent }: Tick, action: Action): boolean {
  return (intent.buttons & bitOf(action)) !== 0;
}

function isPressed(tick: Tick, action: Action): boolean {
  return isHeld(tick, action) && (tick.encounter.buttons & bitOf(action)) === 0;
}

/** What an action does is data: the rules that the hero and the upgrades have for it. */
function use({ world, hero, emit }: Tick, action: Action): void {
  emit({ type: 'used', action });
  raise(world, hero, action, happening(hero, [action]));
}

function recharge({ content: { day }, world, hero, emit }: Tick): void {
  for (const action of RECHARGING) {
    const spent = chargesSpent(hero, action);
    if (spent === 0) continue;
    const seconds = action === 'dash' ? day.dash.refillSeconds : day.spinSeconds;
    refill(
      hero,
      action,
      statOf(world, hero, 'haste', 1, happening(hero, [action])) / (seconds * TICKS_PER_SECOND),
    );
    if (Math.ceil(chargesSpent(hero, action)) < Math.ceil(spent)) emit({ type: 'ready', action });
  }
}

/** Holding throws again at every catch. Only a fresh press recalls. */
function throwOrRecall(tick: Tick): void {
  const { encounter, world } = tick;
  const out = boomerangsOut(tick.content, world);
  if (out.length > 0) {
    encounter.throwReadyAt = world.tick + RETHROW_TICKS;
    const leaving = isPressed(tick, 'throw') ? out.filter(({ leg }) => leg !== RETURNING) : [];
    for (const shot of leaving) recall(world, shot);
    if (leaving.length > 0) tick.emit({ type: 'recalled' });
  } else if (isPressed(tick, 'throw') || (isHeld(tick, 'throw') && world.tick >= encounter.throwReadyAt)) {
    use(tick, 'throw');
  }
}

function spin(tick: Tick): void {
  if (!isHeld(tick, 'spin')) return;
  if (chargesLeft(tick.content, tick.world, 'spin') >= 1) {
    spendCharge(tick.hero, 'spin');
    use(tick, 'spin');
  } else if (isPressed(tick, 'spin')) {
    tick.emit({ type: 'denied', action: 'spin' });
  }
}

/** It goes the way the hero is moving or, standing still, toward the aim. */
function dash(tick: Tick): void {
  const { content, encounter, world, hero } = tick;
  if (isPressed(tick, 'dash')) encounter.dashWantedUntil = world.tick + DASH_BUFFER_TICKS;
  if (encounter.dashWantedUntil < world.tick || hero.rush) return;
  if (chargesLeft(content, world, 'dash') < 1) {
    if (isPressed(tick, 'dash')) tick.emit({ type: 'denied', action: 'dash' });
    return;
  }
  const { distance, seconds } = content.day.dash;
  const isMoving = hero.wishX !== 0 || hero.wishY !== 0;
  const angle = isMoving ? bearing({ x: 0, y: 0 }, tick.intent.move) : hero.facing;
  encounter.dashWantedUntil = 0;
  spendCharge(hero, 'dash');
  hero.safeTicks = Math.max(hero.safeTicks, ticksIn(seconds) + DASH_GRACE_TICKS);
  rush(world, hero, ahead(hero, angle, distance), ticksIn(seconds));
  use(tick, 'dash');
}

function cast(tick: Tick): void {
  const { content, hero } = tick;
  if (!isPressed(tick, 'spell')) return;
  if (canCast(content, hero)) {
    hero.energy -= spellOf(content, hero)?.energy ?? 0;
    use(tick, 'spell');
  } else {
    tick.emit({ type: 'denied', action: 'spell' });
  }
}

/** `besides` is for a hero who can do more than the four actions. */
export function playTick(
  content: Content,
  encounter: Encounter,
  pad: Pad,
  emit: Tick['emit'],
  besides?: (intent: Intent) => void,
): void {
  const world = worldOf(content, encounter.arena, emit);
  const hero = heroOf(world.arena);
  const tick = { content, encounter, world, hero, intent: intentOf(pad), emit };
  const couldCast = canCast(content, hero);
  stepArena(world, () => {
    steerHero(hero, tick.intent);
    recharge(tick);
    throwOrRecall(tick);
    spin(tick);
    dash(tick);
    cast(tick);
    besides?.(tick.intent);
  });
  encounter.buttons = tick.intent.buttons & EVERY_BUTTON;
  if (!couldCast && canCast(content, hero)) emit({ type: 'ready', action: 'spell' });
}

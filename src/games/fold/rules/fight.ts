// A fight seen from above: Xenocore's four actions, Spelltanks' gun and mana, and Stillshot's standing still.

import { bodyWithId, heroOf, livingEnemies, originOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { launch } from '../../../engine/arena/launch.ts';
import { type Intent, steerHero } from '../../../engine/arena/pad.ts';
import { raise } from '../../../engine/arena/raise.ts';
import { NOBODY, type Spawn, type World } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { type Pad, TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import * as spelltanks from '../../spelltanks/rules/public.ts';
import { drawOnTarget, recover } from '../../stillshot/rules/public.ts';
import * as xenocore from '../../xenocore/rules/public.ts';
import { boomerangOf } from './build.ts';
import type { Content } from './content-types.ts';
import { settle } from './hero.ts';
import type { Fight, FoldEvent } from './state.ts';
import { CIRCLE_BEAT_TICKS, CIRCLE_TAG } from './tuning.ts';

type Emit = (event: FoldEvent) => void;

function throwBoomerang(content: Content, world: World, row: spelltanks.Row): void {
  const hero = heroOf(world.arena);
  const { x, y, facing: angle } = hero;
  launch(world, boomerangOf(content, row), originOf(hero), { x, y, angle, spared: NOBODY, generation: 0 });
  world.emit({
    type: 'fired',
    x,
    y,
    team: HEROES,
    look: content.xenocore.boomerang.look,
    angle,
    generation: 0,
  });
}

export function isGunFed(world: World, row: spelltanks.Row): boolean {
  return spelltanks.canSpare(world, heroOf(world.arena), spelltanks.assemble(row).cost);
}

function fireIfStill(world: World, fight: Fight, row: spelltanks.Row, intent: Intent): void {
  const hero = heroOf(world.arena);
  const target = drawOnTarget(world, hero, fight);
  if (target && isGunFed(world, row)) {
    const gun = spelltanks.assemble(row);
    recover(world, hero, { seconds: gun.reloadTicks / TICKS_PER_SECOND }, fight);
    spelltanks.fire(world, hero, gun, hero.facing);
    raise(world, hero, 'shoot', happening(hero, row[0].shot.tags, target));
  }
  // The gun finds its own target, and leaves the aim to the boomerang and the spell.
  if (intent.aim.x !== 0 || intent.aim.y !== 0) steerHero(hero, intent);
}

export function playFight(content: Content, fight: Fight, row: spelltanks.Row, pad: Pad, emit: Emit): void {
  const { arena } = fight;
  const world = worldOf(content, arena);
  const hear = (event: xenocore.EncounterEvent) => {
    emit(event);
    if (event.type === 'used' && event.action === 'throw') throwBoomerang(content, world, row);
    else if (event.type === 'spawned') spelltanks.fuel(world, event.bodyId);
    else if (event.type === 'died' && event.team === FOES) {
      const preset = content.spelltanks.presets.find(bodyWithId(arena, event.bodyId)?.type.id ?? '');
      if (preset) spelltanks.dropOrbs(content.spelltanks, world, preset, event);
    }
  };
  xenocore.playTick(content.xenocore, fight, pad, hear, (intent) => {
    for (const body of arena.bodies) spelltanks.regenerate(world, body);
    fireIfStill(world, fight, row, intent);
  });
  for (const body of arena.bodies) spelltanks.keepStalled(world, body);
}

/** Spelltanks' content, with a circle of the Fold's length and this many waves. */
export function withCircle({ spelltanks: tanks, fold }: Content, waves: number): spelltanks.Content {
  return { ...tanks, campaign: { ...tanks.campaign, circle: { seconds: fold.circleSeconds, waves } } };
}

export function fullChargeOf(content: Content): number {
  return spelltanks.fullChargeOf(withCircle(content, 0));
}

/** Whether it has a circle that is still to be filled. */
export function isCharging(content: Content, { circle }: Fight): boolean {
  return circle !== null && circle.charge < fullChargeOf(content);
}

export function feedCircle(
  content: Content,
  fight: Fight,
  { count, waves, wasInside }: { count: number; waves(): Spawn[][]; wasInside: boolean },
  emit: Emit,
): void {
  const { arena, circle } = fight;
  if (!circle || !isCharging(content, fight)) return;
  const waveAt = (index: number) => waves()[index] ?? [];
  spelltanks.feedCircle(withCircle(content, count), arena, circle, { wasInside, waveAt }, emit);
}

/** A whole charge would finish a boss by itself. No build makes it quicker. */
export function drainBoss(content: Content, { arena, circle }: Fight): void {
  const boss = livingEnemies(arena).find(({ type }) => type.boss);
  if (!circle || !boss || !spelltanks.isInCircle(arena) || ++circle.charge % CIRCLE_BEAT_TICKS !== 0) return;
  const world = worldOf(content, arena);
  dealDamage(world, boss, {
    origin: { ...originOf(heroOf(arena), 'Circle'), casterId: NOBODY, tags: [CIRCLE_TAG] },
    amount: (boss.maxHealth * CIRCLE_BEAT_TICKS) / fullChargeOf(content),
    knock: 0,
    from: spelltanks.CENTRE,
    isShot: false,
  });
  settle(world);
}

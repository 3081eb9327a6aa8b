// How a blow feels.

import { type ArenaEvent, HEROES, type Hurt } from '../../engine/arena/events.ts';

import { ARMOUR, CREAM, DANGER, GOLD, HEALTH, INK, mix } from '../colours.ts';
import type { Burst } from '../particles.ts';
import type { Actor } from './actor.ts';
import { along } from './canvas.ts';
import { arenaSounds } from './sounds.ts';
import type { Stagecraft } from './stagecraft.ts';

export const STOP_MS = { hit: 40, critical: 80, kill: 80, hurt: 120 };
export const SHAKE = { hit: 2, kill: 5, hurt: 9, boss: 14 };
const NUMBER_SIZE = { light: 17, heavy: 24, hero: 30 };
const CRITICAL_SIZE = 1.7;

const BOSS_DEATH_BLASTS = 7;

export function sparks(tints: readonly string[], count = 8, reach = 56): Burst {
  return { sprite: 'spark', count, tints, scale: 0.15, reach, ms: 260, aimed: true };
}

export function chips(tints: readonly string[], count: number, reach: number): Burst {
  return { sprite: 'chip', count, tints, scale: 0.14, reach, ms: 520, fall: 34 };
}

function heroHurt(stage: Stagecraft, event: Hurt, actor: Actor): void {
  const { effects, numbers, hitStop } = stage;
  const colour = event.onArmour ? ARMOUR : HEALTH;
  actor.hurt(true);
  numbers.add(() => actor.nextNumberSpot(), 'hero', event.amount, {
    colour,
    size: NUMBER_SIZE.hero,
    prefix: '-',
  });
  effects.bloom(actor.heart, 'impact', DANGER, 0.5, 180);
  effects.burst(actor.heart, sparks([colour, CREAM], 10, 80));
  effects.shake(SHAKE.hurt);
  hitStop(STOP_MS.hurt);
  stage.play(arenaSounds.heroHurt);
}

function foeHurt(stage: Stagecraft, event: Hurt, actor: Actor): void {
  const { effects, numbers, looks } = stage;
  const { heavy, critical, onArmour, from } = event;
  const isBlow = heavy || event.blow >= looks.notableDamage;
  const tagged = event.tags.map((tag) => looks.tagColours.get(tag)).find((colour) => colour !== undefined);
  const colour = critical ? GOLD : (tagged ?? (onArmour ? ARMOUR : CREAM));
  const size = NUMBER_SIZE[isBlow ? 'heavy' : 'light'] * (critical && isBlow ? CRITICAL_SIZE : 1);
  const key = `${event.bodyId} ${colour} ${size}`;
  numbers.add(
    () => actor.nextNumberSpot(),
    key,
    event.blow,
    critical && isBlow ? { colour, size, suffix: '!' } : { colour, size },
  );
  actor.hurt(isBlow);
  if (!isBlow) {
    stage.play(arenaSounds.tick);
    return;
  }

  const contact = along(actor.heart, Math.atan2(from.y - event.y, from.x - event.x), actor.body.radius * 0.7);
  effects.bloom(contact, 'impact', critical ? GOLD : (tagged ?? CREAM), critical ? 0.5 : 0.32, 150);
  effects.burst(contact, sparks([colour, onArmour ? ARMOUR : GOLD], heavy ? 8 : 4));
  stage.play(critical ? arenaSounds.crit : onArmour ? arenaSounds.armourHit : arenaSounds.hit);
  if (!heavy || event.by !== HEROES) return;
  effects.shake(SHAKE.hit);
  stage.hitStop(critical ? STOP_MS.critical : STOP_MS.hit);
}

export function onHurt(stage: Stagecraft, event: Hurt, actor: Actor): void {
  if (event.team === HEROES) heroHurt(stage, event, actor);
  else foeHurt(stage, event, actor);
}

export function onDeath(stage: Stagecraft, event: Extract<ArenaEvent, { type: 'died' }>, actor: Actor): void {
  const { effects, ground, looks } = stage;
  const { figure, heart, body, likeness } = actor;
  if (event.team === HEROES) {
    effects.bloom(heart, 'ring', DANGER, 2.2, 600);
    stage.play(arenaSounds.heroDeath);
    return;
  }
  const gore = (Object.hasOwn(looks.gore, body.type.sprite) && looks.gore[body.type.sprite]) || HEALTH;
  const size = likeness.scale;
  const ms = event.boss ? 1100 : 130;
  effects.particles.add(heart, { ...likeness, scale: size * 1.3, grownFrom: 0.77, ms });
  effects.bloom(heart, 'impact', CREAM, size * 0.9, 160);
  effects.bloom(heart, 'ring', gore, size * 1.5, 300);
  effects.burst(heart, chips([gore, mix(gore, CREAM, 0.5), gore], 10, 130 * size));
  ground.add(figure, {
    sprite: 'stain',
    tint: mix(gore, INK, 0.45),
    scale: size * 0.8,
    alpha: 0.5,
    ms: 9000,
  });
  effects.shake(event.boss ? SHAKE.boss : SHAKE.kill);
  stage.hitStop(STOP_MS.kill);
  stage.play(event.boss ? arenaSounds.bigKill : arenaSounds.kill);

  for (let blast = 0; event.boss && blast < BOSS_DEATH_BLASTS; blast++) {
    void effects.timeline.wait(blast * 150).then(() => {
      const at = along(heart, blast * 2.4, body.radius * 1.1);
      effects.bloom(at, 'impact', GOLD, 0.9, 240);
      effects.burst(at, chips([gore, GOLD, CREAM], 10, 220));
      effects.shake(SHAKE.hurt);
      stage.play(arenaSounds.blast);
    });
  }
}

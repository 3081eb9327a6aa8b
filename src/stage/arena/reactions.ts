// What each of the arena's events looks and sounds like.

import { type ArenaEvent, HEROES } from '../../engine/arena/events.ts';
import type { Point } from '../../engine/arena/geometry.ts';
import { lerp } from '../../engine/core/maths.ts';
import { SPRITE_UNITS } from '../art.ts';
import { ARMOUR, CREAM, DANGER, GOLD, HEALING, HEALTH, PLAYER_SHOT } from '../colours.ts';
import type { Burst } from '../particles.ts';
import type { Actor } from './actor.ts';
import { along } from './canvas.ts';
import { chips, onDeath, onHurt, sparks } from './hit-reactions.ts';
import { lookIn } from './looks.ts';
import { DISC_RADIUS } from './shapes.ts';
import { arenaSounds } from './sounds.ts';
import type { Stagecraft } from './stagecraft.ts';

type BodyEvent = Extract<ArenaEvent, { bodyId: number }>;

const WORD_SIZE = 22;
const SMOKE = '#b9a8e8';
const EARTH = '#a9805e';

function puffs(tint: string, reach: number): Burst {
  return { sprite: 'puff', count: 7, tints: [tint], scale: reach / 190, reach, ms: 420, fall: -12 };
}

/** A dotted line, from a healer to its ward or along a blink. */
function link({ effects }: Stagecraft, from: Point, to: Point, tint: string): void {
  const dots = Math.min(12, Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 14));
  for (let dot = 1; dot < dots; dot++) {
    const at = { x: lerp(from.x, to.x, dot / dots), y: lerp(from.y, to.y, dot / dots) - 18 };
    effects.particles.add(at, { sprite: 'twinkle', tint, scale: 0.1, ending: 'shrinks', ms: 260 + dot * 25 });
  }
}

function reactOnBody(stage: Stagecraft, event: BodyEvent, actor: Actor): void {
  const { effects, numbers, looks, ground } = stage;
  const { heart, body } = actor;
  // The hero is drawn over the effects, and would hide a word at its heart.
  const overhead = { x: heart.x, y: heart.y - actor.height * 0.6 };
  switch (event.type) {
    case 'hurt':
      onHurt(stage, event, actor);
      break;
    case 'died':
      onDeath(stage, event, actor);
      break;
    case 'blocked':
      effects.burst(along(heart, body.facing, body.radius * 1.5), sparks([ARMOUR, CREAM], 6));
      effects.number(heart, 'Blocked', ARMOUR, WORD_SIZE);
      stage.play(arenaSounds.blocked);
      break;
    case 'dodged':
      effects.number(overhead, 'Dodged', PLAYER_SHOT, WORD_SIZE);
      stage.play(arenaSounds.dodge);
      break;
    case 'warded':
      effects.bloom(heart, 'ring', GOLD, body.radius / 18, 360);
      effects.number(overhead, 'Protected', GOLD, WORD_SIZE);
      stage.play(arenaSounds.blocked);
      break;
    case 'armoured':
      effects.bloom(heart, 'ring', ARMOUR, body.radius / 32, 300);
      stage.play(arenaSounds.armourHit, { volume: 0.5, pitch: 1.3 });
      break;
    case 'armourBroke':
      effects.burst(heart, chips([ARMOUR, CREAM], 9, 84));
      stage.play(arenaSounds.armourBreak);
      break;
    case 'stunned':
      effects.bloom(heart, 'ring', GOLD, body.radius / 40, 220);
      break;
    case 'slammed':
      ground.burst(event, puffs(SMOKE, 36));
      stage.play(arenaSounds.wallThud);
      break;
    case 'spawned':
      actor.enter();
      effects.burst(heart, puffs(body.team === HEROES ? PLAYER_SHOT : SMOKE, body.radius * 2.4));
      if (body.type.boss) effects.shake(12);
      stage.play(body.type.boss ? arenaSounds.bossRoar : arenaSounds.spawn);
      break;
    case 'vanished':
      effects.burst(heart, puffs(PLAYER_SHOT, 34));
      break;
    case 'windUp':
      if (body.team !== HEROES) stage.play(arenaSounds.windUp);
      break;
    case 'phase':
      actor.recoil(1.35);
      effects.bloom(heart, 'ring', DANGER, 4, 600);
      effects.burst(heart, sparks([DANGER, GOLD], 20, 240));
      effects.shake(12);
      stage.play(arenaSounds.bossRoar);
      break;
    case 'healed':
      link(stage, event.from, event, HEALING);
      numbers.add(() => actor.nextNumberSpot(), `${body.id} healed`, event.amount, {
        colour: HEALING,
        size: WORD_SIZE,
        prefix: '+',
      });
      stage.play(arenaSounds.heal, { volume: body.team === HEROES ? 1 : 0.4 });
      break;
    case 'paid':
      effects.burst(heart, chips([HEALTH], 4, 30));
      numbers.add(() => actor.nextNumberSpot(), 'paid', event.amount, {
        colour: HEALTH,
        size: WORD_SIZE,
        prefix: '-',
      });
      break;
    case 'afflicted': {
      const { colour, sound } = lookIn(looks.statuses, event.look);
      effects.bloom(heart, 'ring', colour, body.radius / 38, 260);
      if (sound) stage.play(sound);
      break;
    }
    case 'rushed':
      ground.burst(actor.figure, puffs(event.burrows ? EARTH : SMOKE, body.radius * 2));
      if (event.team === HEROES) return;
      stage.play(event.burrows ? arenaSounds.burrow : arenaSounds.enemyCharge);
      break;
    case 'blinked':
      actor.enter();
      effects.burst(event.from, puffs(SMOKE, body.radius * 2));
      link(stage, event.from, event, SMOKE);
      stage.play(arenaSounds.blink);
      break;
  }
}

function onStruck(stage: Stagecraft, strike: Extract<ArenaEvent, { length: number }>): void {
  const { effects, ground, looks } = stage;
  const { colour, debris, shake, sound } = lookIn(looks.strikes, strike.look);
  const { radius, angle, length } = strike;
  if (length > 0) {
    const middle = along(strike, angle, length / 2);
    for (const [tint, width] of [[colour, radius * 2.8] as const, [CREAM, radius * 0.9] as const]) {
      const shape = { sprite: 'beam', rotation: angle, scale: width / SPRITE_UNITS, aspect: length / width };
      effects.particles.add(middle, { ...shape, tint, alpha: 0.9, ms: 240 });
    }
    effects.bloom(along(strike, angle, length), 'impact', colour, radius / 45, 200);
  } else {
    ground.add(strike, {
      sprite: 'disc',
      tint: colour,
      scale: radius / DISC_RADIUS,
      alpha: 0.5,
      grownFrom: 0.6,
      ms: 220,
    });
    effects.particles.add(strike, {
      sprite: 'hoop',
      tint: CREAM,
      scale: radius / DISC_RADIUS,
      grownFrom: 0.4,
      ms: 280,
    });
    ground.bloom(strike, 'impact', colour, Math.min(0.8, radius / 130), 170);
  }
  for (let out = 0; debris && out <= length; out += 90) {
    const count = length > 0 ? 2 : Math.min(14, Math.ceil(radius / 9));
    effects.burst(along(strike, angle, out), { ...debris, count, reach: radius + 12, ms: 420 });
  }
  if (shake) effects.shake(shake);
  if (sound) stage.play(sound);
}

export function react(stage: Stagecraft, event: ArenaEvent): void {
  const { effects, looks } = stage;
  if ('bodyId' in event) {
    const actor = stage.cast.actor(stage.arena, event.bodyId);
    if (actor) reactOnBody(stage, event, actor);
    return;
  }
  switch (event.type) {
    case 'arriving':
      stage.play(arenaSounds.spawnWarning);
      break;
    case 'fired':
      if (event.team === HEROES) return;
      effects.bloom(along(event, event.angle, 26), 'impact', DANGER, 0.2, 110);
      stage.play(arenaSounds.enemyShot);
      break;
    case 'shotStopped': {
      const colour = event.team === HEROES ? lookIn(looks.shots, event.look).colour : DANGER;
      if (event.by === 'range' || event.by === 'owner') return;
      effects.burst(event, sparks([colour, CREAM], 4, 26));
      if (event.by === 'effect') stage.play(arenaSounds.shotBroken);
      else if (event.team === HEROES) stage.play(arenaSounds.wallThud, { volume: 0.6 });
      break;
    }
    case 'warned':
      if (lookIn(looks.strikes, event.look).missile?.path === 'lobbed') stage.play(arenaSounds.lob);
      break;
    case 'struck':
      onStruck(stage, event);
      break;
    case 'zoneOpened': {
      const { sound } = lookIn(looks.zones, event.look);
      if (sound) stage.play(sound);
      break;
    }
    case 'collected':
      effects.bloom(event, 'twinkle', CREAM, 0.2, 180);
      if (event.kind !== 'health') stage.play(arenaSounds[event.kind]);
      break;
    case 'wave':
      stage.play(arenaSounds.waveStart);
      break;
    case 'cleared':
      stage.play(arenaSounds.roomClear);
      break;
  }
}

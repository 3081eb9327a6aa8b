import { describe, expect, test } from 'vitest';
import { distance } from '../../../engine/arena/geometry.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import { HOVERING, RETURNING } from '../../../engine/arena/state.ts';
import { STOPS_SHOTS, TILE } from '../../../engine/arena/terrain.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/core/game.ts';
import { alwaysRolling } from '../../../engine/testing/luck.ts';
import {
  argsOf,
  common,
  content,
  creature,
  DUMMY,
  moveOf,
  must,
  POST,
  ruleOf,
  upgrade,
  zone,
} from '../testing/content.ts';
import { armoured, at, DOWN, HOME, lane, RIGHT, type Scene, scene } from '../testing/scene.ts';
import { boomerangsOut, chargesLeft } from './abilities.ts';

const { boomerang, day } = content;
const DAMAGE = common(boomerang, 'damage');
const STEP = boomerang.speed / TICKS_PER_SECOND;

const thrown = (room: Scene) => must(boomerangsOut(content, room.world)[0], 'a boomerang in flight');
const isCaught = (room: Scene) => () => boomerangsOut(content, room.world).length === 0;
const uses = (room: Scene, action: string) => room.seen('used').filter((used) => used.action === action);

function throwAndCatch(room: Scene): Scene {
  room.press('throw').until(isCaught(room));
  return room;
}

describe('moving', () => {
  test('no pad is faster than a stick pushed all the way', () => {
    const room = scene();
    for (let tick = 0; tick < 30; tick++) room.input([30_000, 30_000, 0, 0, 0]);
    expect(Math.hypot(room.hero.vx, room.hero.vy) * TICKS_PER_SECOND).toBeCloseTo(content.hero.speed, 1);
  });

  test.each(['#', '~'])('"%s" stops the feet', (mark) => {
    const room = scene({ layout: lane(`@.${mark}`) }).play(1, { move: RIGHT });
    expect(room.hero.x).toBeCloseTo(HOME.x + 1.5 * TILE - room.hero.radius);
  });
});

describe('the boomerang', () => {
  test('hurts each enemy in its way once going out, and once coming back', () => {
    const room = scene({ enemies: [at(POST, 100), at(POST, 200), at(POST, 150, 150)] });
    throwAndCatch(room);
    const [near, far] = [room.foe(0).id, room.foe(1).id];
    expect(room.seen('hurt').map(({ bodyId, amount }) => [bodyId, amount])).toEqual([
      [near, DAMAGE],
      [far, DAMAGE],
      [far, DAMAGE],
      [near, DAMAGE],
    ]);
  });

  test('hanging over an enemy is no extra hit', () => {
    const room = throwAndCatch(scene({ enemies: [at(POST, boomerang.range)] }));
    expect(room.damageTo(room.foe())).toBe(2 * DAMAGE);
  });

  test('stops at its range, and soon returns by itself', () => {
    const room = scene().press('throw');
    room.until(() => thrown(room).leg === HOVERING);
    expect(Math.abs(thrown(room).x - HOME.x - boomerang.range)).toBeLessThan(STEP);
    expect(room.until(() => thrown(room).leg === RETURNING)).toBeLessThan(ticksIn(1));
    expect(room.until(isCaught(room))).toBeLessThan(ticksIn(1));
  });

  test('stops at cover, and flies over a pool', () => {
    const room = scene({ layout: lane('@~.#'), enemies: [at(POST, 5 * TILE)] }).press('throw');
    room.until(() => thrown(room).leg === HOVERING);
    expect(Math.abs(thrown(room).x - (HOME.x + 2.5 * TILE))).toBeLessThan(1);
    room.until(isCaught(room));
    expect(room.seen('hurt')).toEqual([]);
  });

  test('passes walls on the way back', () => {
    const room = scene({ layout: lane('@..#'), hero: { x: HOME.x, y: HOME.y - TILE } }).press('throw');
    room.until(() => thrown(room).leg === HOVERING);
    Object.assign(room.hero, { x: HOME.x - 2 * TILE, y: HOME.y + TILE });
    let wasInWall = false;
    room.until(() => {
      wasInWall ||= room.arena.shots.some(({ x, y }) =>
        room.arena.layout.terrain.stopsAt({ x, y }, STOPS_SHOTS),
      );
      return isCaught(room)();
    });
    expect(wasInWall).toBe(true);
  });

  test('a second press recalls it', () => {
    const room = scene({ enemies: [at(POST, 60), at(POST, boomerang.range)] });
    room.press('throw').until(() => room.seen('hurt').length > 0);
    room.play(0.05).press('throw');
    expect(thrown(room).leg).toBe(RETURNING);
    room.until(isCaught(room));
    expect(room.foes.map((foe) => room.damageTo(foe))).toEqual([2 * DAMAGE, 0]);
    expect(uses(room, 'throw')).toHaveLength(1);
  });

  test('holding the button never recalls, and throws again after each catch', () => {
    const room = scene();
    room.until(() => uses(room, 'throw').length === 3, { hold: ['throw'] });
    expect(room.seen('recalled')).toEqual([]);
    expect(room.seen('shotStopped').map(({ by }) => by)).toEqual(['range', 'owner', 'range', 'owner']);
  });
});

describe('the spin', () => {
  const spin = zone('spin');
  const reach = common(spin, 'radius') + POST.radius;
  const pulse = ruleOf(spin, 'pulse');

  test('hurts all round the hero, and nothing beyond its reach', () => {
    const room = scene({ enemies: [at(POST, reach - 2), at(POST, 2 - reach), at(POST, 0, reach + 2)] });
    room.press('spin').play(1);
    const pulses = Math.floor(ticksIn(common(spin, 'seconds')) / ticksIn(common(pulse, 'cooldown')));
    const total = pulses * common(argsOf(pulse.actions, 'damage'), 'amount');
    expect(room.foes.map((foe) => room.damageTo(foe))).toEqual([total, total, 0]);
  });

  test('goes where the hero goes', () => {
    const room = scene().press('spin').play(0.2, { move: DOWN });
    expect(room.hero.y).toBeGreaterThan(HOME.y);
    expect(room.arena.zones).toMatchObject([{ x: room.hero.x, y: room.hero.y }]);
  });

  test('waits for its cooldown', () => {
    const room = scene().press('spin').play(0.1).press('spin');
    expect(room.seen('denied')).toMatchObject([{ action: 'spin' }]);
    const again = room.next('used', { hold: ['spin'] });
    expect(Math.abs(again.tick - 1 - ticksIn(day.spinSeconds))).toBeLessThanOrEqual(1);
  });
});

describe('the dash', () => {
  function dash(room: Scene, controls = {}): Scene {
    room.press('dash', controls).until(() => !room.hero.rush);
    return room.play(0.02);
  }

  test('has two charges, which a cooldown refills one at a time', () => {
    const room = dash(dash(dash(scene())));
    expect(uses(room, 'dash')).toHaveLength(2);
    expect(room.seen('denied')).toMatchObject([{ action: 'dash' }]);
    for (const charges of [1, 2]) {
      const { tick } = room.next('ready');
      expect(Math.abs(tick - 1 - charges * ticksIn(day.dash.refillSeconds))).toBeLessThanOrEqual(1);
    }
    expect(chargesLeft(content, room.play(5).world, 'dash')).toBe(2);
  });

  test('goes the way the hero is moving or, from a standstill, toward the aim', () => {
    expect(dash(scene()).hero.x).toBeCloseTo(HOME.x + day.dash.distance);
    expect(dash(scene(), { move: DOWN }).hero.y).toBeCloseTo(HOME.y + day.dash.distance);
  });

  test('crosses enemies', () => {
    const room = dash(scene({ enemies: [at(DUMMY, day.dash.distance / 2)] }));
    expect(room.hero.x).toBeCloseTo(HOME.x + day.dash.distance);
    expect(room.foe().x).toBe(HOME.x + day.dash.distance / 2);
  });

  test.each(['#', '~'])('does not cross "%s"', (mark) => {
    const room = dash(scene({ layout: lane(`@${mark}`) }));
    expect(room.hero.x).toBeCloseTo(HOME.x + TILE / 2 - room.hero.radius);
  });

  test('is invulnerable: even pinned to a wall, the hero takes nothing from a strike', () => {
    const damageTaken = (dashes: boolean) => {
      const room = scene({ layout: lane('@#'), enemies: [at(creature('melee'), -50)] });
      room.until(() => room.arena.strikes[0]?.ticksLeft === 4);
      if (dashes) room.press('dash');
      room.next('struck');
      return room.damageTo(room.hero);
    };
    expect(damageTaken(false)).toBe(common(moveOf(creature('melee'), 'strike').args, 'amount'));
    expect(damageTaken(true)).toBe(0);
  });

  test('one pressed during another follows it at once', () => {
    const room = scene().press('dash');
    room.until(() => room.hero.rush?.ticksLeft === 3);
    room.press('dash').play(0.5);
    expect(room.hero.x).toBeCloseTo(HOME.x + 2 * day.dash.distance);
  });
});

describe('the spell', () => {
  const cost = must(upgrade('quake').energy);

  test('is locked until an upgrade grants one', () => {
    const room = scene({ energy: 100, build: ['hive-throw'] }).press('spell');
    expect(room.events).toMatchObject([{ type: 'denied', action: 'spell' }]);
    expect(room.hero.energy).toBe(100);
  });

  test('spends energy, and cannot be cast with too little', () => {
    const room = scene({ energy: cost, build: ['quake'] }).press('spell');
    expect([uses(room, 'spell').length, room.hero.energy]).toEqual([1, 0]);
    const short = scene({ energy: cost - 1, build: ['quake'] }).press('spell');
    expect([uses(short, 'spell').length, short.hero.energy]).toEqual([0, cost - 1]);
  });

  test('each element has its own', () => {
    const spells = content.upgrades.all.filter(({ slot }) => slot === 'spell');
    expect(spells.map(({ elements }) => elements)).toEqual(content.elements.all.map(({ id }) => [id]));
    for (const type of spells) {
      const room = scene({ energy: 100, build: [{ type, rank: 0 }] }).press('spell');
      expect(room.hero.energy, type.name).toBe(100 - must(type.energy));
    }
  });
});

describe('a hit', () => {
  test('gives a little energy, whatever dealt it, up to the maximum', () => {
    const room = scene({ enemies: [at(POST, 60)], build: ['hive-throw'] }).press('throw');
    room.press('spin');
    for (let hits = 0; hits < 10; hits++) {
      const before = room.hero.energy;
      room.next('hurt');
      expect(room.hero.energy - before).toBeGreaterThan(0);
      expect(room.hero.energy - before).toBeLessThan(10);
    }
    expect(new Set(room.seen('hurt').map(({ source }) => source)).size).toBe(3);
    room.hero.energy = maxEnergyOf(room.world, room.hero);
    throwAndCatch(room.play(2));
    expect(room.hero.energy).toBe(maxEnergyOf(room.world, room.hero));
  });

  test('is critical 5% of the time, for double', () => {
    const hitRolling = (percent: number) =>
      scene({ enemies: [at(POST, 100)], luck: alwaysRolling(percent) })
        .press('throw')
        .next('hurt');
    expect(hitRolling(4.98)).toMatchObject({ critical: true, amount: 2 * DAMAGE });
    expect(hitRolling(5)).toMatchObject({ critical: false, amount: DAMAGE });
  });

  test("an enemy's is never critical", () => {
    const room = scene({ enemies: [at(creature('melee'), 50)], luck: alwaysRolling(0) });
    expect(room.next('hurt')).toMatchObject({ bodyId: room.hero.id, critical: false });
  });
});

describe('armour', () => {
  test('is a second bar, drained first', () => {
    const room = scene({ enemies: [armoured(at(POST, 100))] });
    const foe = room.foe();
    foe.armour = DAMAGE + 5;
    room.press('throw').next('hurt');
    expect([foe.armour, foe.health]).toEqual([5, foe.maxHealth]);
    room.next('armourBroke');
    expect([foe.armour, foe.health]).toEqual([0, foe.maxHealth - (DAMAGE - 5)]);
  });

  function hitInWindUp(enemy: ReturnType<typeof at>) {
    const room = scene({ enemies: [enemy], vigour: 20 });
    room.next('windUp');
    const from = { x: room.foe().x, y: room.foe().y };
    room.press('throw').play(moveOf(enemy.type, 'strike').windUp);
    return { pushed: distance(from, room.foe()) > 1, struck: room.seen('struck').length > 0 };
  }

  test('without it, a hit pushes an enemy and breaks off its attack', () => {
    expect(hitInWindUp(at(creature('melee'), 50))).toEqual({ pushed: true, struck: false });
  });

  test('prevents that stagger', () => {
    expect(hitInWindUp(armoured(at(creature('melee'), 50)))).toEqual({ pushed: false, struck: true });
  });
});

import { describe, expect, test } from 'vitest';
import { isAlly, isUnder } from '../../../engine/arena/bodies.ts';
import { distance } from '../../../engine/arena/geometry.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { alwaysRolling } from '../../../engine/testing/luck.ts';
import {
  argsOf,
  common,
  content,
  creature,
  DUMMY,
  must,
  POST,
  ruleOf,
  status,
  upgrade,
  zone,
} from '../testing/content.ts';
import { goThrough } from '../testing/journey.ts';
import { at, type Scene, type Staging, scene, TOUGH } from '../testing/scene.ts';

const BOOMERANG = content.boomerang.name;

/** Throws, and returns just after the first hit. */
function struckWith(throwUpgrade: string, staging: Staging): Scene {
  const room = scene({ ...staging, build: [throwUpgrade, ...(staging.build ?? [])] });
  room.press('throw').next('hurt');
  return room;
}

const suffers = (room: Scene, body: Body, tag: string) => isUnder(room.arena, body, tag);

describe('Swarm', () => {
  test('ticks quickly on the victim and its close neighbours, and on nobody else', () => {
    const swarm = status('swarm');
    const pulse = ruleOf(swarm, 'pulse');
    const bite = argsOf(pulse.actions, 'damage');
    const reach = common(bite, 'to', 'within') + POST.radius;
    const enemies = [at(POST, 100), at(POST, 100, reach - 2), at(POST, 100, -reach - 2)];
    const room = struckWith('hive-throw', { enemies }).play(common(swarm, 'seconds') + 3);

    const bites = room.hitsOn(room.foe(0), swarm.name);
    const period = ticksIn(common(pulse, 'cooldown'));
    expect(period).toBeLessThanOrEqual(ticksIn(0.5));
    expect(bites.length).toBeGreaterThanOrEqual(Math.floor(ticksIn(common(swarm, 'seconds')) / period));
    expect(must(bites[1]).tick - must(bites[0]).tick).toBe(period);
    expect(must(bites[0]).amount).toBe(common(bite, 'amount'));
    expect(room.foes.map((foe) => room.hitsOn(foe, swarm.name).length)).toEqual([
      bites.length,
      bites.length,
      0,
    ]);
    expect(suffers(room, room.foe(0), 'swarm')).toBe(false);
  });

  test('its ticks set off Starfall', () => {
    const stars = (build: string[]) => {
      const room = struckWith('comet-throw', { enemies: [at(POST, 60)], build, luck: alwaysRolling(5) });
      return room.press('spin').play(3).hitsOn(room.foe(), status('starfall').name).length;
    };
    expect(stars(['hornet-whirl'])).toBeGreaterThan(2 * stars([]));
  });
});

describe('Haunted', () => {
  const haunted = status('haunted');
  const share = common(argsOf(ruleOf(haunted, 'end').actions, 'damage'), 'amount', 'times');

  test('after 3 s the victim takes a share of what it took in them, and then another is haunted', () => {
    const room = struckWith('grave-throw', { enemies: [at(POST, 60), at(POST, 60, 200)] });
    const [victim, other] = [room.foe(0), room.foe(1)];
    const [began, before] = [room.state.tick, room.damageTo(victim)];
    room.press('spin').play(2.9);
    const taken = room.damageTo(victim) - before;
    expect(suffers(room, other, 'haunted')).toBe(false);

    const burst = room.next('hurt');
    expect(burst).toMatchObject({ bodyId: victim.id, source: haunted.name, tick: began + ticksIn(3) });
    expect(burst.amount).toBeCloseTo(taken * share);
    expect([victim, other].map((foe) => suffers(room, foe, 'haunted'))).toEqual([false, true]);
  });

  test('hitting again does not put the burst off', () => {
    const room = struckWith('grave-throw', { enemies: [at(POST, 60)] });
    const began = room.state.tick;
    room.play(3.1, { hold: ['throw'] });
    expect(room.hitsOn(room.foe(), haunted.name)).toMatchObject([{ tick: began + ticksIn(3) }]);
  });

  test('a burst does not count toward another haunting, even when it reaches a haunted neighbour', () => {
    const room = scene({ enemies: [at(POST, 100), at(POST, 160)], build: ['grave-throw', 'death-knell'] });
    const second = room.foe(1);
    room.press('throw').play(2.9);
    const stored = must(second.statuses[0]).stored;
    room.until(() => room.hitsOn(second, upgrade('death-knell').name).length > 0);
    room.until(() => room.hitsOn(second, haunted.name).length > 0);
    expect(room.damageTo(second, haunted.name)).toBeCloseTo(stored * share);
  });

  test('moves on at once if the victim dies early', () => {
    const room = struckWith('grave-throw', { enemies: [at(POST, 100), at(POST, 100, 200)] });
    const other = room.foe(1);
    room.foe(0).health = 1;
    room.next('died');
    expect(suffers(room, other, 'haunted')).toBe(true);
  });
});

describe('Crystallize', () => {
  const collected = (room: Scene, kind: string) =>
    sum(room.seen('collected'), (pickup) => (pickup.kind === kind ? pickup.amount : 0));
  const mined = (room: Scene) => room.play(15, { hold: ['throw'] }).play(3);
  const lucky = { build: ['facet-throw'], luck: alwaysRolling(5) };

  test('hits on the victim may drop energy and gems, and gems are capped for each enemy', () => {
    const room = mined(scene({ ...lucky, enemies: [at(POST, 100)] }));
    expect(room.hitsOn(room.foe()).length).toBeGreaterThan(2 * POST.spareCoins);
    expect(room.arena.coins).toBe(POST.spareCoins);
    expect(collected(room, 'energy')).toBeGreaterThan(0);
  });

  test('or they may not', () => {
    expect(mined(scene({ build: ['facet-throw'], enemies: [at(POST, 100)] })).seen('collected')).toEqual([]);
  });

  test('a summon drops no gems, hit or killed', () => {
    const room = scene({ ...lucky, enemies: [at(POST, 0, -200)] });
    const spot = { x: room.hero.x + 100, y: room.hero.y };
    const summon = spawnEnemy(room.world, at(POST, 0), spot, room.foe().id);
    mined(room);
    summon.health = 1;
    mined(room);
    expect(room.seen('died')).toHaveLength(1);
    expect(collected(room, 'energy')).toBeGreaterThan(0);
    expect(room.arena.coins).toBe(0);
  });
});

describe('Null', () => {
  test('is a bubble that stays put, and pulls the enemies that touch it to its centre', () => {
    const reach = common(zone('null'), 'radius') + DUMMY.radius;
    const enemies = [at(DUMMY, 300, reach - 5), at(DUMMY, 300, -reach - 5)];
    const room = scene({ enemies, build: ['hollow-whirl'] }).press('spin', { aim: { x: 300, y: 0 } });
    const centre = { x: room.hero.x + 300, y: room.hero.y };
    room.play(1.5, { move: { x: -1, y: 0 } });
    expect(room.arena.zones).toMatchObject([centre]);
    expect(room.foes.map((foe) => Math.round(distance(foe, centre)))).toEqual([0, reach + 5]);
    expect(room.seen('hurt')).toEqual([]);
  });
});

describe('Starfall', () => {
  const starfall = status('starfall');
  const rule = ruleOf(starfall, 'hurt');
  const starsRolling = (percent: number) => {
    const room = struckWith('comet-throw', { enemies: [at(POST, 100)], luck: alwaysRolling(percent) });
    return room.play(3).hitsOn(room.foe(), starfall.name);
  };

  test('damage to the victim may call a shooting star on it, and a star calls no other', () => {
    const chance = common(rule, 'percent');
    expect(starsRolling(chance - 1)).toMatchObject([
      { amount: common(argsOf(rule.actions, 'strike'), 'amount') },
    ]);
    expect(starsRolling(chance)).toEqual([]);
  });
});

describe('Rust', () => {
  const rust = status('rust');

  test('the victim suffers more critical hits', () => {
    const chance = 5 + common(rust.traits.modifiers.get('exposedPercent')?.[0], 'amount');
    const criticals = (percent: number) => {
      const room = struckWith('jagged-throw', { enemies: [at(POST, 100)], luck: alwaysRolling(percent) });
      return room
        .play(2)
        .seen('hurt')
        .map(({ critical }) => critical);
    };
    expect(criticals(chance - 1)).toEqual([false, true]);
    expect(criticals(chance)).toEqual([false, false]);
  });

  test('and is sometimes hurt when it attacks', () => {
    const rule = ruleOf(rust, 'attack');
    const harm = (percent: number) => {
      const enemies = [at(creature('melee'), 60)];
      const room = struckWith('jagged-throw', { enemies, vigour: 20, luck: alwaysRolling(percent) });
      room.next('struck');
      return room.play(0.1).hitsOn(room.foe(), rust.name);
    };
    const [hit, ...others] = harm(common(rule, 'percent') - 1);
    expect(must(hit).amount / (hit?.critical ? 2 : 1)).toBe(common(argsOf(rule.actions, 'damage'), 'amount'));
    expect(others).toEqual([]);
    expect(harm(common(rule, 'percent'))).toEqual([]);
  });

  test('paying with health never kills, and is not damage', () => {
    const price = common(argsOf(ruleOf(upgrade('bloodletting'), 'spell').actions, 'pay'), 'amount');
    const afterCasting = (health: number) => {
      const room = scene({ health, energy: 100, build: ['bloodletting'] })
        .press('spell')
        .play(0.1);
      expect([room.state.outcome, room.state.tally.damageTaken]).toEqual([null, 0]);
      return room.hero.health;
    };
    expect([50, price, 1].map(afterCasting)).toEqual([50 - price, 1, 1]);
  });
});

describe('Tectonic', () => {
  test('is a zone that slowly grows, and hurts the enemies in it', () => {
    const tectonic = zone('tectonic');
    const radius = common(tectonic, 'radius');
    const life = common(tectonic, 'seconds');
    const edgeAt = (seconds: number) => radius + tectonic.growth * seconds + POST.radius;
    const enemies = [at(POST, 50), at(POST, -edgeAt(life / 2)), at(POST, 0, edgeAt(life) + 2)];
    const room = scene({ enemies, build: ['drill-spin'] }).press('spin');
    const isHurt = () => room.foes.map((foe) => room.damageTo(foe, tectonic.name) > 0);

    room.play(life / 2 - 0.1);
    expect(isHurt()).toEqual([true, false, false]);
    room.play(life);
    expect(isHurt()).toEqual([true, true, false]);
    const amount = common(argsOf(ruleOf(tectonic, 'pulse').actions, 'damage'), 'amount');
    expect(room.hitsOn(room.foe(), tectonic.name)[0]?.amount).toBe(amount);
    expect(room.damageTo(room.hero)).toBe(0);
  });
});

describe('Radiation', () => {
  const ring = zone('radiation');
  const increase = common(ring.traits.modifiers.get('damageTaken')?.[0], 'amount') / 100;

  test('amplifies all damage to the enemies inside its ring, most at the centre, and deals none itself', () => {
    const reach = common(ring, 'radius') + POST.radius;
    const enemies = [at(POST, 60), at(POST, 0, 60), at(POST, 50 - reach)];
    const room = struckWith('isotope-throw', { enemies });
    const [centre, inside, outside] = [room.foe(0), room.foe(1), room.foe(2)];
    room.press('spin').play(3);
    const spinOn = (foe: Body) => must(room.hitsOn(foe, zone('spin').name)[0]).amount;
    const strength = 1 - (1 - ring.edgePercent / 100) * (distance(centre, inside) / reach);
    expect(strength).toBeLessThan(1);
    expect(spinOn(centre) / spinOn(outside)).toBeCloseTo(1 + increase);
    expect(spinOn(inside) / spinOn(outside)).toBeCloseTo(1 + increase * strength);
    expect(new Set(room.seen('hurt').map(({ source }) => source))).toEqual(new Set([BOOMERANG, 'Spin']));
  });

  test('its ring goes with the victim, and does not amplify what the hero takes', () => {
    const taken = (throwUpgrade: string) => {
      const enemies = [at(creature('melee'), 150)];
      const room = struckWith(throwUpgrade, { enemies, vigour: 20, vitality: TOUGH });
      room.until(() => room.damageTo(room.hero) > 0);
      return room;
    };
    const room = taken('isotope-throw');
    expect(distance(must(room.arena.zones[0]), room.foe())).toBeLessThan(1);
    expect(room.damageTo(room.hero)).toBe(taken('facet-throw').state.tally.damageTaken);
  });
});

describe('raised allies', () => {
  const allies = (room: Scene) => room.arena.bodies.filter(isAlly);

  test('every kind expires', () => {
    const kinds = content.bodies.all.filter(
      (type) => type !== content.hero && !content.enemies.includes(type),
    );
    expect(kinds.filter((type) => common(type, 'lifeSeconds') === 0)).toEqual([]);

    const room = scene({ enemies: [at(POST, 200)], energy: 100, build: ['seance'] }).press('spell');
    const ticks = room.until(() => allies(room).length === 0);
    expect(ticks + 1).toBe(ticksIn(common(creature('ghost'), 'lifeSeconds')));
    expect(room.damageTo(room.foe(), creature('ghost').name)).toBeGreaterThan(0);
  });

  test('they never hold a door shut, and stay behind', () => {
    const room = scene({ enemies: [at(POST, 200)], energy: 100, build: ['seance'] }).press('spell');
    room.state.reward = { kind: 'currency' };
    room.foe().health = 1;
    room.next('doorsOpened');
    expect(allies(room).length).toBeGreaterThan(0);
    expect(allies(goThrough(room))).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { distance, gapTo, type Point } from '../../../engine/arena/geometry.ts';
import { type BodyType, NOBODY } from '../../../engine/arena/state.ts';
import { tellOf } from '../../../engine/arena/telegraphs.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import {
  argsOf,
  common,
  content,
  creature,
  moveOf,
  must,
  POST,
  ruleOf,
  status,
  zone,
} from '../testing/content.ts';
import { at, DOWN, HOME, lane, type Scene, type Staging, scene, TOUGH } from '../testing/scene.ts';

const WARNING_TICKS = ticksIn(0.4);
const BOSSES = content.enemies.filter(({ boss }) => boss);

function facing(name: string, x: number, staging: Staging = {}): Scene {
  return scene({ enemies: [at(creature(name), x)], vitality: TOUGH, ...staging });
}

const gap = (room: Scene) => distance(room.foe(), room.hero) - room.hero.radius;
const spot = ({ x, y }: Point) => ({ x, y });
const shotsFired = (room: Scene) => room.seen('fired').filter(({ team }) => team === FOES);

describe('the Melee', () => {
  const claw = moveOf(creature('melee'), 'strike');

  test('is the fastest of the first four, runs at the hero and strikes an area', () => {
    const others = ['shooter', 'dasher', 'healer'].map((name) => creature(name).speed);
    expect(creature('melee').speed).toBeGreaterThan(Math.max(...others));
    const room = facing('melee', 600);
    const area = room.next('warned');
    expect(gap(room)).toBeLessThanOrEqual(claw.within);
    expect(area.radius).toBe(common(claw.args, 'radius'));
    expect(room.next('hurt')).toMatchObject({ team: HEROES, amount: common(claw.args, 'amount') });
  });

  test('misses a hero who walks out of the area', () => {
    const room = facing('melee', 200);
    room.next('warned');
    room.next('struck', { move: DOWN });
    expect(room.seen('hurt')).toEqual([]);
  });
});

describe('the Shooter', () => {
  const shooter = creature('shooter');
  const burst = moveOf(shooter, 'fire');
  const slam = moveOf(shooter, 'strike');

  test('walks into range, stops, and fires a burst', () => {
    const room = facing('shooter', 850);
    room.next('windUp');
    expect(gap(room)).toBeLessThanOrEqual(burst.within);
    room.next('fired');
    const firingFrom = spot(room.foe());
    room.until(() => room.foe().act?.stage === 'recover');
    expect(distance(room.foe(), firingFrom)).toBe(0);
    expect(burst.times).toBeGreaterThan(1);
    expect(shotsFired(room)).toHaveLength(burst.times);
    expect(room.next('hurt')).toMatchObject({ team: HEROES, maker: shooter.id });
  });

  test('holds its fire until it has come round cover', () => {
    const room = facing('shooter', 5 * TILE, { layout: lane('@...#') });
    room.foe().timers.rest = 0;
    const { terrain } = room.arena.layout;
    expect(terrain.sees(room.foe(), room.hero)).toBe(false);
    room.next('windUp');
    expect(terrain.sees(room.foe(), room.hero)).toBe(true);
  });

  test('backs off when the hero is near', () => {
    const start = (slam.within + burst.beyond) / 2 + content.hero.radius;
    const room = facing('shooter', start);
    room.next('windUp');
    expect(gap(room)).toBeGreaterThanOrEqual(burst.beyond);
    room.until(() => gap(room) >= must(shooter.phases[0]).near);
  });

  test('slams a small area when the hero is very near', () => {
    const room = facing('shooter', 45);
    room.foe().timers.rest = 0;
    expect(room.next('warned')).toMatchObject({ ...spot(room.foe()), length: 0 });
    expect(room.next('hurt').amount).toBe(common(slam.args, 'amount'));
    expect(common(slam.args, 'radius')).toBeLessThan(burst.beyond);
  });
});

describe('the Dasher', () => {
  const charge = moveOf(creature('dasher'), 'charge');

  test('walks into range, then dashes through the hero', () => {
    const room = facing('dasher', 800, { hero: { x: 300, y: HOME.y } });
    const from = room.next('rushed');
    expect(from.x - room.hero.x - room.hero.radius).toBeLessThanOrEqual(charge.within);
    room.until(() => !room.foe().rush);
    expect(distance(from, room.foe())).toBeCloseTo(common(charge.args, 'distance'), 0);
    expect(room.hitsOn(room.hero)).toMatchObject([{ amount: common(charge.args, 'amount') }]);
  });

  test('keeps to the line that it showed', () => {
    const room = facing('dasher', 250);
    room.next('windUp');
    const shown = must(tellOf(room.arena, room.foe())?.lane);
    room.next('rushed', { move: DOWN });
    room.until(() => !room.foe().rush);
    expect(gapTo(shown, room.foe())).toBeLessThan(0);
    expect(room.seen('hurt')).toEqual([]);
  });
});

describe('the Healer', () => {
  const healer = creature('healer');

  test('runs to an ally and stands by it: one grant of armour, then gradual healing', () => {
    const room = scene({ enemies: [at(POST, 700), at(healer, 300)] });
    const [ward, mender] = [room.foe(0), room.foe(1)];
    ward.health = 1;
    room.next('armoured');
    expect(ward.armour).toBeGreaterThan(0);
    expect(room.seen('healed')).toEqual([]);
    ward.armour = 0;
    room.play(10);
    expect(distance(mender, ward) - ward.radius).toBeLessThanOrEqual(moveOf(healer, 'heal').within);
    expect(room.seen('armoured')).toMatchObject([{ bodyId: ward.id }]);
    const dose = healer.health * common(moveOf(healer, 'heal').args, 'amount', 'times');
    expect(room.seen('healed').length).toBeGreaterThan(5);
    expect(ward.health).toBeCloseTo(1 + dose * room.seen('healed').length);
  });

  test('picks its ally at random, and another when that one dies', () => {
    const enemies = [at(POST, 500, -100), at(POST, 500, 100), at(healer, 300)];
    const rooms = Array.from({ length: 12 }, (_, seed) =>
      scene({ enemies, luck: openStream('ward', 'luck', seed) }).play(0.1),
    );
    expect(new Set(rooms.map((room) => room.foe(2).targetId)).size).toBe(2);

    const room = must(rooms[0]);
    const first = room.next('armoured').bodyId;
    must(room.foes.find(({ id }) => id === first)).health = 0;
    expect(room.next('armoured').bodyId).toBe(room.foe(0).id);
  });

  test('healers left alone tend neither themselves nor each other, and are run down', () => {
    const room = scene({ enemies: [at(healer, 150), at(healer, 200, 40)] });
    for (const foe of room.foes) foe.health--;
    for (let tick = 0; tick < ticksIn(20) && room.foes.length > 0; tick++) {
      const aim = { x: room.foe().x - room.hero.x, y: room.foe().y - room.hero.y };
      room.tick({ aim, move: aim, hold: ['throw'] });
    }
    expect(room.foes).toEqual([]);
    expect([...room.seen('healed'), ...room.seen('armoured')]).toEqual([]);
  });
});

describe('the enemies of the later regions', () => {
  test('regions two and three each add two', () => {
    const met = new Set<string>();
    const added = content.regions.map(({ roster }) => {
      const fresh = roster.map(({ enemy }) => enemy).filter((enemy) => !met.has(enemy));
      for (const enemy of fresh) met.add(enemy);
      return fresh.map((id) => id.split(':')[1]).sort();
    });
    expect(added).toEqual([
      ['dasher', 'healer', 'melee', 'shooter'],
      ['bulwark', 'lobber'],
      ['budder', 'lancer'],
    ]);
  });

  test('the Lobber lobs over cover, and the ground stays hot', () => {
    const room = facing('lobber', 8 * TILE, { layout: lane('@#') });
    room.foe().timers.rest = 0;
    expect(room.next('warned')).toMatchObject(HOME);
    expect(room.arena.layout.terrain.sees(room.foe(), room.hero)).toBe(false);
    expect(room.next('hurt').amount).toBe(common(moveOf(creature('lobber'), 'strike').args, 'amount'));
    expect(room.next('hurt').source).toBe(zone('pitch').name);
  });

  test("the Bulwark's shield stops a throw at its front, but not the way back, nor a spin", () => {
    const room = facing('bulwark', 250).press('throw');
    room.next('blocked');
    expect(room.damageTo(room.foe())).toBe(0);
    expect(room.next('hurt')).toMatchObject({ team: FOES, tags: ['throw', 'return'] });
    expect(facing('bulwark', 60).press('spin').next('hurt')).toMatchObject({ team: FOES, source: 'Spin' });
  });

  test('the Bulwark turns slowly, and slams a line in front of it', () => {
    const room = facing('bulwark', 80, { hero: { x: 600, y: HOME.y } });
    room.hero.x += 160;
    const { tick, length } = room.next('warned');
    expect(tick).toBeGreaterThan(ticksIn(120 / creature('bulwark').turnDegrees));
    expect(length).toBe(common(moveOf(creature('bulwark'), 'strike').args, 'length'));
  });

  test("the Lancer's beam crosses the room, and cover stops it", () => {
    const beam = moveOf(creature('lancer'), 'strike');
    expect(facing('lancer', 700).next('hurt').amount).toBe(common(beam.args, 'amount'));
    const room = facing('lancer', 700, { layout: lane('@..#'), hero: { x: HOME.x + 4 * TILE, y: HOME.y } });
    room.next('warned');
    room.hero.x = HOME.x;
    room.next('struck');
    expect(room.seen('hurt')).toEqual([]);
  });

  test('the Lancer blinks away from a hero who closes in', () => {
    const room = facing('lancer', 50, { luck: openStream('blink', 'luck') });
    room.foe().timers.rest = 0;
    room.next('blinked');
    expect(gap(room)).toBeGreaterThan(moveOf(creature('lancer'), 'blink').within);
  });

  test('the Budder spits a ring, and splits into Budlings, which hold the room and bite', () => {
    const budder = creature('budder');
    const room = facing('budder', 250);
    room.next('fired');
    expect(room.arena.shots).toHaveLength(common(moveOf(budder, 'fire').args, 'count'));
    room.foe().health = 0;
    room.next('spawned');
    const count = common(argsOf(ruleOf(budder, 'die').actions, 'summon'), 'count');
    expect(room.foes.map(({ type }) => type.name)).toEqual(Array(count).fill(creature('budling').name));
    expect(room.arena.cleared).toBe(false);
    room.until(() => room.state.slainBy === creature('budling').id);
  });
});

function inPhase(type: BodyType, phase: number, staging: Staging = {}): Scene {
  const luck = openStream(type.id, 'luck', phase);
  const room = scene({ enemies: [at(type, 400)], vitality: TOUGH, luck, ...staging });
  if (phase > 0) room.foe().health = (room.foe().maxHealth * must(type.phases[phase]).belowPercent) / 100 - 1;
  return room;
}

describe('the bosses', () => {
  function deedsOf(room: Scene, seconds: number) {
    const boss = room.foe();
    const summoned = new Set<string>();
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      room.tick();
      for (const foe of room.foes.filter((other) => other !== boss)) {
        summoned.add(foe.type.id.replace('xenocore:', ''));
        foe.health = 0;
      }
    }
    const runs = room.seen('rushed');
    return {
      dashes: runs.some(({ burrows }) => !burrows),
      burrows: runs.some(({ burrows }) => burrows),
      blinks: room.seen('blinked').length > 0,
      shoots: shotsFired(room).length > 0,
      strikes: [...new Set(room.seen('struck').map(({ look }) => look))].sort(),
      summons: [...summoned],
    };
  }
  const NOTHING = { dashes: false, burrows: false, blinks: false, shoots: false, strikes: [], summons: [] };

  test.each([
    ['matron', 0, { dashes: true, summons: ['shooter'] }],
    ['matron', 1, { shoots: true, summons: ['melee'] }],
    ['maw', 0, { burrows: true, shoots: true, strikes: ['eruption', 'lob'] }],
    ['maw', 1, { burrows: true, shoots: true, strikes: ['eruption', 'fissure', 'lob'], summons: ['dasher'] }],
    ['xenocore', 0, { shoots: true, strikes: ['beam'], summons: ['budling'] }],
    ['xenocore', 1, { blinks: true, shoots: true, strikes: ['beam'], summons: ['lancer'] }],
    ['xenocore', 2, { dashes: true, shoots: true, strikes: ['slam'] }],
  ])('the %s in phase %i', (name, phase, deeds) => {
    expect(deedsOf(inPhase(creature(name), phase), 22)).toEqual({ ...NOTHING, ...deeds });
  });

  test('the first changes phase below half health, once, whatever heals it', () => {
    const room = inPhase(content.bodies.get(must(content.regions[0]).boss), 0);
    const boss = room.foe();
    const changesAt = (share: number) => {
      boss.health = boss.maxHealth * share;
      return room.play(1.5).seen('phase').length;
    };
    expect([0.5, 0.499, 1, 0.4, 0.01].map(changesAt)).toEqual([0, 1, 1, 1, 1]);
    expect(boss.phase).toBe(1);
  });

  test.each(BOSSES)('the $name opens a later phase hardened, once, and reaching it scores', (type) => {
    const room = inPhase(type, 1);
    const boss = room.foe();
    const toll = () => {
      const before = boss.health;
      const origin = { ...originOf(room.hero), casterId: NOBODY };
      dealDamage(room.world, boss, { origin, amount: 100, knock: 0, from: room.hero, isShot: false });
      return before - boss.health;
    };
    room.next('afflicted');
    expect(toll()).toBeCloseTo(10);
    expect(room.state.tally.score).toBe(250);

    room.play(common(status('hardened'), 'seconds') + 25).until(() => !boss.rush);
    expect(toll()).toBeCloseTo(100);
    expect(room.seen('afflicted')).toHaveLength(1);
  });

  test('summons are capped, and die with the boss, those still on their way included', () => {
    const room = inPhase(creature('matron'), 0);
    const boss = room.foe();
    const { most } = creature('shooter');
    room.until(() => room.foes.length === 1 + most, {}, 120);
    expect(room.play(25).foes).toHaveLength(1 + most);

    room.foe(1).health = 0;
    room.next('arriving');
    boss.health = 0;
    expect(room.until(() => room.arena.cleared)).toBeLessThan(5);
    expect([room.foes, room.arena.arrivals, room.arena.shots]).toEqual([[], [], []]);
  });

  test.each(BOSSES)('the $name is never staggered', (type) => {
    const room = scene({ enemies: [at(type, 100)], vitality: TOUGH });
    room.next('windUp');
    room.press('spin').until(() => room.damageTo(room.foe()) > 0, { hold: ['throw'] });
    expect([room.foe().stunTicks, room.foe().act?.stage]).toEqual([0, 'windUp']);
  });

  test('nothing touches the Maw under the floor, and it comes up where it warned', () => {
    const room = facing('maw', 200);
    const warning = room.next('warned');
    room.press('throw').until(() => !room.foe().rush, { move: DOWN, aim: { x: 200, y: 0 } });
    expect(room.damageTo(room.foe())).toBe(0);
    expect(distance(room.foe(), warning)).toBeLessThan(1);
  });
});

describe('everything is telegraphed for at least 0.4 s', () => {
  /** Plays, and returns the ticks of warning that came before each strike, volley, charge and spawn. */
  function warningsIn(room: Scene, seconds: number): number[] {
    const warnings: number[] = [];
    const shownSince = new Map<number, number>();
    const woundUpAt = new Map<number, number>();
    for (let left = ticksIn(seconds); left > 0 && room.state.stage.kind === 'fight'; left--) {
      const waiting = [...room.arena.strikes, ...room.arena.arrivals];
      for (const { id } of waiting) shownSince.set(id, shownSince.get(id) ?? room.state.tick);
      const before = { events: room.events.length, id: room.arena.lastId };
      room.tick();

      const since = (start: number | undefined) => room.state.tick - (start ?? room.state.tick);
      const due = waiting.filter(({ ticksLeft }) => ticksLeft === 0);
      for (const event of room.events.slice(before.events)) {
        if (event.type === 'windUp') woundUpAt.set(event.bodyId, event.tick);
        if (event.type === 'rushed') warnings.push(since(woundUpAt.get(event.bodyId)));
        if (event.type === 'struck' || event.type === 'spawned')
          warnings.push(since(shownSince.get(due.shift()?.id ?? NOBODY)));
      }
      const fired = room.arena.shots.filter(({ id }) => id > before.id);
      warnings.push(...fired.map(({ origin }) => since(woundUpAt.get(origin.casterId))));
    }
    return warnings;
  }

  const attackers = content.enemies.filter(({ phases }) => phases[0]?.steer !== 'tend');

  test.each(attackers)('every attack of the $name, even when Feverish', (type) => {
    type.phases.forEach((_, phase) => {
      const staging = { hardships: ['feverish'] };
      const near = inPhase(type, phase, { ...staging, enemies: [at(type, type.radius + 20)] });
      near.foe().timers.rest = 0;
      const warnings = [
        ...warningsIn(near, 2),
        ...warningsIn(inPhase(type, phase, staging), type.boss ? 20 : 6),
      ];
      expect(warnings.length).toBeGreaterThan(0);
      expect(Math.min(...warnings)).toBeGreaterThanOrEqual(WARNING_TICKS);
    });
  });

  test('every spawn: of a wave, of a boss, and of what splits', () => {
    for (const type of content.enemies) {
      const room = scene({ waves: [[{ type, armoured: false }]] });
      const warnings = warningsIn(room, 1.2);
      room.foe().health = 0;
      warnings.push(...warningsIn(room, 1.2));
      expect(warnings.length).toBe(room.seen('spawned').length);
      expect(Math.min(...warnings), type.name).toBeGreaterThanOrEqual(WARNING_TICKS);
    }
  });

  test('the burst of Death Throes, whatever the enemy was doing as it died', () => {
    for (const diesWindingUp of [false, true]) {
      const enemies = [at(creature('melee'), 50), at(POST, 600)];
      const room = scene({ enemies, hardships: ['death-throes'] });
      if (diesWindingUp) room.next('windUp');
      room.foe().health = 0;
      const warnings = warningsIn(room, 3);
      expect(warnings, `winding up: ${diesWindingUp}`).toHaveLength(1);
      expect(warnings[0]).toBeGreaterThanOrEqual(WARNING_TICKS);
    }
  });

  test.each(content.regions)(
    "$name's hazard warns, or else hurts only on the ground that it marks",
    ({ hazard }) => {
      const besideIt = (x: number) =>
        scene({
          layout: lane('@^'),
          hazard,
          enemies: [at(POST, 800)],
          hero: { x, y: HOME.y },
          vitality: TOUGH,
        });
      const room = besideIt(HOME.x + TILE);
      const warnings = warningsIn(room, 12);
      expect(room.damageTo(room.hero)).toBeGreaterThan(0);
      expect(Math.min(...warnings)).toBeGreaterThanOrEqual(WARNING_TICKS);
      if (warnings.length > 0) return;
      const reach = common(content.zones.get(hazard), 'radius') + content.hero.radius;
      expect(
        besideIt(HOME.x + TILE - reach - 1)
          .play(12)
          .seen('hurt'),
      ).toEqual([]);
    },
  );
});

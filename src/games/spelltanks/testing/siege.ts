// A fight that never ends, in a room of a real run, for a tank whose mana and health never run short.

import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { ahead, distance } from '../../../engine/arena/geometry.ts';
import { MAX_QUANTITY } from '../../../engine/arena/limits.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { heraldEnemy, spawnEnemy } from '../../../engine/arena/spawning.ts';
import { type Body, NOBODY } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { least } from '../../../engine/core/maths.ts';
import { openStream, pickOne, rollInt, type Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { FIRE } from '../rules/encounter.ts';
import { spelltanks } from '../rules/game.ts';
import { fillMana } from '../rules/gun/mana.ts';
import { partsIn, type Row } from '../rules/gun/parts.ts';
import { dungeonAt, planDungeon } from '../rules/map.ts';
import { enterRoom } from '../rules/rooms.ts';
import type { State } from '../rules/state.ts';

/** Some outlast any gun, and the rest die and come again, so that spells about kills have their turn. */
const TANKS = { lasting: 6, all: 10 };
const DRIVING_TURN = 0.02;

function makeWhole(tank: Body): void {
  tank.maxHealth = MAX_QUANTITY;
  tank.health = MAX_QUANTITY;
  tank.wounds = 0;
}

export class Siege {
  readonly content: Content;
  readonly state: State;
  readonly #stream: Stream;

  /** The number picks the room and its tanks. */
  constructor(content: Content, row: Row, number: number) {
    const seed = `siege ${number}`;
    const stream = openStream(seed, 'siege');
    const level = rollInt(stream, 0, content.dungeons.length - 1);
    const rooms = planDungeon(content, seed, level);
    const at = rooms.indexOf(
      pickOne(
        stream,
        rooms.filter(({ cleared }) => !cleared),
      ),
    );
    const parts = [content.firstProjectile, ...partsIn(row)];
    const journey = { ...spelltanks.start(content, { seed, setup: {} }), level, rooms, at, row, parts };
    this.content = content;
    this.state = enterRoom(content, journey, { by: null, resistancePercent: 0 });
    this.#stream = stream;
    this.state.arena.waves = [];
    for (let count = 0; count < TANKS.lasting; count++) {
      const world = worldOf(content, this.state.arena);
      fillMana(world, spawnEnemy(world, ...this.#newcomer()));
    }
  }

  #newcomer() {
    const { body } = pickOne(this.#stream, dungeonAt(this.content, this.state.level).presets);
    const spot = pickOne(this.#stream, this.state.arena.layout.terrain.floor);
    return [{ type: body, armoured: false }, spot] as const;
  }

  /** Makes up all losses, and returns the next pad: drive in circles, and hold fire on the nearest. */
  prepare(): Pad {
    const { arena } = this.state;
    const world = worldOf(this.content, arena);
    const tank = heroOf(arena);
    const foes = livingEnemies(arena);
    for (const body of arena.bodies) {
      if (body.masterId === NOBODY) makeWhole(body);
    }
    fillMana(world, tank);
    tank.timers.silentUntil = 0;
    // They come as summons, which drop no parts, so nothing piles up that a real room would not hold.
    if (foes.length + arena.arrivals.length < TANKS.all) heraldEnemy(world, ...this.#newcomer(), foes[0]?.id);
    const mark = least(foes, (foe) => distance(foe, tank)) ?? tank;
    const move = ahead({ x: 0, y: 0 }, arena.tick * DRIVING_TURN, 1);
    return padFor({ move, aim: { x: mark.x - tank.x, y: mark.y - tank.y }, buttons: FIRE });
  }

  step(pad = this.prepare()): void {
    if (spelltanks.step(this.content, this.state, pad, () => {}) === 'refused') {
      throw new Error('the siege has ended');
    }
  }
}

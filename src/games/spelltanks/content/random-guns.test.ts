import { expect, test } from 'vitest';
import { heroOf } from '../../../engine/arena/bodies.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import * as LIMITS from '../../../engine/arena/limits.ts';
import { type Arena, OUTWARD, type Shot } from '../../../engine/arena/state.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { hashState } from '../../../engine/runs/run.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { spelltanks } from '../rules/game.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { MAX_SHOTS } from '../rules/tuning.ts';
import { wordsOf } from '../testing/names.ts';
import { RANDOM_GUNS, randomGun } from '../testing/random-guns.ts';
import { shipped } from '../testing/shipped.ts';
import { Siege } from '../testing/siege.ts';

const TICKS = ticksIn(5);
const BATCH = sampleOrFull(20, 500);
const firsts = Array.from({ length: sampleOrFull(1, RANDOM_GUNS / BATCH) }, (_, batch) => batch * BATCH);

/** `last` is where it was a tick ago, if it was flying out. Each comparison is false of NaN. */
function faultOfShot(
  { layout: { terrain } }: Arena,
  shot: Shot,
  last: Point | undefined,
): string | undefined {
  const { x, y, stoppedBy } = shot;
  if (!Number.isFinite(x + y + shot.vx + shot.vy + shot.radius)) return 'a shot is not finite';
  if (!(shot.damage <= LIMITS.MAX_SHOT_DAMAGE)) return 'a shot is too strong';
  if (!(shot.generation <= LIMITS.MAX_GENERATIONS)) return 'a shot is too deep';
  if (!(shot.ageTicks <= LIMITS.MAX_SHOT_TICKS && shot.ticksLeft <= LIMITS.MAX_SHOT_TICKS))
    return 'a shot lives too long';
  if (shot.leg !== OUTWARD || shot.orbit > 0) return undefined;
  if (terrain.stopsAt(shot, stoppedBy)) return `a shot is in a wall at ${x}, ${y}`;
  if (last && terrain.freeShare(last.x, last.y, x - last.x, y - last.y, stoppedBy) < 1)
    return `a shot went through a wall to ${x}, ${y}`;
  return undefined;
}

function faultOfRoom({ bodies, shots, zones, strikes }: Arena): string | undefined {
  const most = (teams: number[]) =>
    Math.max(...[HEROES, FOES].map((team) => teams.filter((other) => other === team).length));
  if (most(shots.map(({ team }) => team)) > MAX_SHOTS) return 'too many shots';
  if (most(zones.map(({ origin }) => origin.team)) > LIMITS.MAX_ZONES_OF_A_TEAM) return 'too many zones';
  if (most(strikes.map(({ origin }) => origin.team)) > LIMITS.MAX_STRIKES_OF_A_TEAM)
    return 'too many strikes';
  const isSound = bodies.every(({ x, y, health, energy }) => Number.isFinite(x + y + health + energy));
  return isSound ? undefined : 'a tank is not finite';
}

/** A save turns NaN and infinity to null, which no restore accepts, so this reaches every field. */
function faultOfSave(siege: Siege): string | undefined {
  const pad = siege.prepare();
  const twin = spelltanks.restore(shipped, spelltanks.save(siege.state));
  siege.step(pad);
  spelltanks.step(shipped, twin, pad, () => {});
  return hashState(spelltanks, twin) === hashState(spelltanks, siege.state) ? undefined : 'its copy differs';
}

function faultOfGun(number: number): string | undefined {
  const siege = new Siege(shipped, randomGun(shipped, number), number);
  const { arena, row } = siege.state;
  let flying = new Map<Shot, Point>();
  let pulls = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    siege.step();
    const last = flying;
    flying = new Map();
    for (const shot of arena.shots) {
      const fault = faultOfShot(arena, shot, last.get(shot));
      if (fault) return fault;
      if (shot.leg === OUTWARD) flying.set(shot, { x: shot.x, y: shot.y });
    }
    const fault = faultOfRoom(arena);
    if (fault) return fault;
    if (heroOf(arena).timers.firedAt === arena.tick) pulls++;
  }
  return pulls === Math.ceil(TICKS / assemble(row).reloadTicks) ? faultOfSave(siege) : 'it held its fire';
}

test.each(firsts)(
  'random guns from number %i fire for 5 s each, within every cap and every wall',
  (first) => {
    const faults = Array.from({ length: BATCH }, (_, index) => first + index).flatMap((number) => {
      const gun = `${number}, ${wordsOf(randomGun(shipped, number))}`;
      try {
        const fault = faultOfGun(number);
        return fault ? `${gun}: ${fault}` : [];
      } catch (error) {
        return `${gun}: ${error}`;
      }
    });
    expect(faults).toEqual([]);
  },
);

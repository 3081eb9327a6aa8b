import { muster } from '../../../engine/arena/muster.ts';
import type { Menace, Spawn } from '../../../engine/arena/state.ts';
import { lerp, sum } from '../../../engine/core/maths.ts';
import { openStream, rollPercent } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import type { Region } from './content-schema.ts';
import type { Content } from './content-types.ts';
import { type Place, placeOf } from './route.ts';
import type { Journey } from './state.ts';
import { FIGHTS_PER_REGION, UPGRADES_PER_WAVE } from './tuning.ts';

type Run = Pick<Journey, 'seed' | 'room' | 'hardships' | 'elementalTaken'>;

/** It keeps a pack's hardships within what a save holds. */
const MOST_WAVES_ADDED = 100;

function along(ramp: Region['vigour'], { step }: Place): number {
  return lerp(ramp.first, ramp.last, (Math.min(step, FIGHTS_PER_REGION) - 1) / (FIGHTS_PER_REGION - 1));
}

/** Whether the next elemental upgrade taken adds a wave. */
export function nextAddsWave({ elementalTaken }: Pick<Run, 'elementalTaken'>): boolean {
  return (elementalTaken + 1) % UPGRADES_PER_WAVE === 0;
}

/** A boss is its room's own wave, and the added ones come before it. */
export function waveCount(content: Content, { room, elementalTaken, hardships }: Run): number {
  const { use } = placeOf(content, room);
  const asked =
    Math.floor(elementalTaken / UPGRADES_PER_WAVE) + sum(hardships, ({ extraWaves }) => extraWaves);
  const added = Math.min(asked, MOST_WAVES_ADDED);
  return { fight: content.day.waves + added, boss: 1 + added, shop: 0 }[use];
}

export function armourPercent(
  content: Content,
  { room, hardships }: Pick<Run, 'room' | 'hardships'>,
): number {
  const shopsPassed = placeOf(content, room).regionIndex + (placeOf(content, room).use === 'boss' ? 1 : 0);
  const roomsBeaten = room - 1 - shopsPassed;
  return Math.min(
    100,
    roomsBeaten * content.day.armourPercentPerRoom + sum(hardships, (hardship) => hardship.armourPercent),
  );
}

/** Each wave has a stream of its own, so that adding one leaves the others as they were. */
function waveOf(content: Content, run: Run, place: Place, index: number): Spawn[] {
  const stream = openStream(run.seed, 'wave', run.room, index);
  const beforeBoss = place.use === 'boss';
  const roster = place.region.roster.filter((entry) =>
    beforeBoss ? entry.guardsBoss : entry.fromFight <= place.step,
  );
  const threat = Math.round(
    along(place.region.threat, place) * (beforeBoss ? content.day.guardThreatPercent / 100 : 1),
  );
  const percent = armourPercent(content, run);
  return muster(stream, roster, threat).map(({ enemy }) => ({
    type: content.bodies.get(enemy),
    armoured: rollPercent(stream, percent),
  }));
}

export function wavesOf(content: Content, run: Run): Spawn[][] {
  const place = placeOf(content, run.room);
  const count = waveCount(content, run);
  return Array.from({ length: count }, (_, index) => {
    const isBoss = place.use === 'boss' && index === count - 1;
    return isBoss
      ? [{ type: content.bodies.get(place.region.boss), armoured: false }]
      : waveOf(content, run, place, index);
  });
}

export function menaceOf(content: Content, { room, hardships }: Run): Menace {
  const place = placeOf(content, room);
  const held = hardships.filter(({ heldBy }) => heldBy === 'enemies').map((type) => ({ type, rank: 0 }));
  return { vigour: along(place.region.vigour, place), power: place.region.power, kit: new Kit(held) };
}

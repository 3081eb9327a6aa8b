// Runs in Chromium. The contenders take turns, so that whatever else the machine does falls on them alike.

import { percentile } from '../../src/engine/balance/figures.ts';
import { ArenaField, PLAIN, WITH_BEHAVIOURS } from './arena-field.ts';
import { BareField } from './bare-field.ts';
import { checkHits } from './brute-force.ts';
import type { Contender } from './field.ts';
import { PHASER_VERSION, phaserField } from './phaser-field.ts';

const SHOTS = 10_000;
const MANY_SHOTS = 100_000;
/** By then the first shots have all been replaced, and the code is compiled. */
const WARM_UP_TICKS = 300;
const ROUNDS = 21;
const TICKS_IN_A_ROUND = 20;
const CHECKED_TICKS = 120;

function msATick(contender: Contender, ticks: number): number {
  let ms = 0;
  for (let tick = 0; tick < ticks; tick++) {
    contender.prepare?.();
    const start = performance.now();
    contender.step();
    ms += performance.now() - start;
  }
  return ms / ticks;
}

/** Each one's median round. */
function race<Name extends string>(contenders: Record<Name, Contender>) {
  const entrants = Object.entries<Contender>(contenders).map(([name, contender]) => {
    msATick(contender, WARM_UP_TICKS);
    return { name, contender, hitsBefore: contender.hits, rounds: [] as number[] };
  });
  for (let round = 0; round < ROUNDS; round++)
    for (const { contender, rounds } of entrants) rounds.push(msATick(contender, TICKS_IN_A_ROUND));
  const results = entrants.map(({ name, contender, hitsBefore, rounds }) => [
    name,
    { ms: percentile(rounds, 50), hits: (contender.hits - hitsBefore) / (ROUNDS * TICKS_IN_A_ROUND) },
  ]);
  return Object.fromEntries(results) as Record<Name, { ms: number; hits: number }>;
}

async function measureCollisions() {
  const plainField = new ArenaField(PLAIN, SHOTS);
  const eachTick = race({
    phaser: await phaserField(SHOTS),
    withBehaviours: new ArenaField(WITH_BEHAVIOURS, SHOTS),
    plain: plainField,
    bare: new BareField(SHOTS),
    tenfold: new ArenaField(WITH_BEHAVIOURS, MANY_SHOTS),
  });
  const { phaser, withBehaviours, plain, bare, tenfold } = eachTick;
  return {
    withBehaviours: phaser.ms / withBehaviours.ms,
    plain: phaser.ms / plain.ms,
    growth: tenfold.ms / withBehaviours.ms,
    bare: phaser.ms / bare.ms,
    eachTick,
    hitsChecked: checkHits(plainField, CHECKED_TICKS),
    phaserVersion: PHASER_VERSION,
  };
}

declare global {
  interface Window {
    measureCollisions: typeof measureCollisions;
  }
}

window.measureCollisions = measureCollisions;

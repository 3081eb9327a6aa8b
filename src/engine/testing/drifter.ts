// The smallest game that uses the whole contract in real time. A raft drifts down a river, steered by the
// pad `[steer]`. It meets a rock every half second, and after four it moors and chooses a cargo.

import * as z from 'zod';
import { entryFields } from '../content/fields.ts';
import { type Catalogues, defineContent } from '../content/model.ts';
import { afterResistance, isAssistChange } from '../core/assists.ts';
import { parseAs } from '../core/bad-input.ts';
import type { Autoplay } from '../core/bot.ts';
import { type Game, isPad, type Pad, type Premise, TICKS_PER_SECOND } from '../core/game.ts';
import { clamp, sin } from '../core/maths.ts';
import { openStream, pickOne, rollInt, streamSchema } from '../core/random.ts';

export const FULL_HEALTH = 12;
export const ROCK_DAMAGE = 4;
export const ROCK_TICKS = 30;
export const REACH_TICKS = 4 * ROCK_TICKS;
/** The banks are this far from midstream, and a rock is hit from anywhere on its side of it. */
const HALF_WIDTH = 10;
const CURRENT_SPEED = 0.1;

const kinds = {
  cargoes: z.strictObject({ ...entryFields, heals: z.int().min(0), points: z.int().min(0) }),
};

const RIVER_PACK = `{
  "cargoes": [
    { "id": "drifter:bread", "name": "Bread", "heals": 4, "points": 0 },
    { "id": "drifter:silk", "name": "Silk", "heals": 0, "points": 10 }
  ]
}`;

const setupSchema = z.strictObject({ lastReach: z.int().min(1) });
const commandSchema = z.strictObject({ type: z.literal('load'), cargo: z.string() });

const checkpointSchema = z.object({
  tick: z.int(),
  reach: z.int(),
  health: z.int(),
  score: z.int(),
  resistancePercent: z.int(),
  hold: z.array(z.string()),
});
type Checkpoint = z.infer<typeof checkpointSchema>;

const stateSchema = checkpointSchema.extend({
  seed: z.string(),
  lastReach: z.int(),
  ticksInReach: z.int(),
  x: z.number(),
  rockSide: z.int(),
  rocks: streamSchema,
});
type State = z.infer<typeof stateSchema>;

export interface Drifter {
  content: Catalogues<typeof kinds>;
  setup: z.infer<typeof setupSchema>;
  state: State;
  command: z.infer<typeof commandSchema>;
  event: { type: 'hit'; damage: number } | { type: 'passed' };
}

function startReach({ seed, setup }: Premise<Drifter>, kept: Checkpoint): State {
  const rocks = openStream(seed, 'rocks', kept.reach);
  const rockSide = pickOne(rocks, [-1, 1]);
  return { ...kept, seed, lastReach: setup.lastReach, ticksInReach: 0, x: 0, rockSide, rocks };
}

function checkpoint({ tick, reach, health, score, resistancePercent, hold }: State): Checkpoint {
  return { tick, reach, health, score, resistancePercent, hold: [...hold] };
}

function drift(state: State, [steer = 0]: Pad, emit: (event: Drifter['event']) => void): void {
  state.tick++;
  state.ticksInReach++;
  const current = CURRENT_SPEED * sin(state.tick / TICKS_PER_SECOND);
  state.x = clamp(state.x + clamp(steer, -1, 1) + current, -HALF_WIDTH, HALF_WIDTH);
  if (state.ticksInReach % ROCK_TICKS !== 0) return;

  if (state.x * state.rockSide >= 0) {
    const damage = afterResistance(ROCK_DAMAGE, state.resistancePercent);
    state.health = Math.max(0, state.health - damage);
    emit({ type: 'hit', damage });
  } else {
    state.score++;
    emit({ type: 'passed' });
  }
  state.rockSide = pickOne(state.rocks, [-1, 1]);
}

function loadCargo(state: State, cargo: z.infer<typeof kinds.cargoes>): void {
  state.reach++;
  state.health = Math.min(FULL_HEALTH, state.health + cargo.heals);
  state.score += cargo.points;
  state.hold.push(cargo.id);
  const premise = { seed: state.seed, setup: { lastReach: state.lastReach } };
  Object.assign(state, startReach(premise, checkpoint(state)));
}

export const drifter: Game<Drifter> = {
  id: 'drifter',
  rulesVersion: 1,
  content: defineContent({
    game: 'drifter',
    kinds,
    packs: [{ name: 'river.json', text: RIVER_PACK }],
    shippedHashes: ['915bcf8c82bc0666'],
    link: (catalogues) => catalogues,
  }),
  setupSchema,
  commandSchema,

  start: (_, premise) =>
    startReach(premise, { tick: 0, reach: 1, health: FULL_HEALTH, score: 0, resistancePercent: 0, hold: [] }),

  step(content, state, input, emit) {
    const { kind } = drifter.status(content, state);
    if (kind === 'ended') return 'refused';
    if (isPad(input)) {
      if (kind !== 'running') return 'refused';
      drift(state, input, emit);
    } else if (isAssistChange(input)) {
      state.resistancePercent = input.assists.resistancePercent;
    } else {
      const cargo = content.cargoes.find(input.cargo);
      if (kind !== 'choosing' || !cargo) return 'refused';
      loadCargo(state, cargo);
    }
    return 'ok';
  },

  status(content, { health, reach, lastReach, ticksInReach }) {
    if (health === 0) return { kind: 'ended', outcome: 'lost' };
    if (ticksInReach < REACH_TICKS) return { kind: 'running' };
    if (reach === lastReach) return { kind: 'ended', outcome: 'won' };
    return { kind: 'choosing', options: content.cargoes.all.map(({ id }) => ({ type: 'load', cargo: id })) };
  },

  progress: ({ tick, reach, score, health }) => ({ tick, depth: reach, score, health }),
  build: ({ hold }) => [...hold],
  project: ({ tick, reach, health, score, hold, x, rocks }) => ({
    tick,
    reach,
    health,
    score,
    hold,
    x,
    rocks,
  }),
  save: (state) => ({ ...state, hold: [...state.hold], rocks: [...state.rocks] }),
  restore: (_, saved) => parseAs(stateSchema, saved, 'the saved state'),
  checkpoint,

  resume(content, premise, saved, healthAtMost) {
    const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
    const hold = kept.hold.flatMap((id) => content.cargoes.find(id)?.id ?? []);
    const gone = kept.hold.filter((id) => !content.cargoes.find(id));
    return {
      state: startReach(premise, { ...kept, hold, health: Math.min(kept.health, healthAtMost) }),
      notices: gone.map((id) => `"${id}" is no longer in the game.`),
    };
  },
};

const BLUNDER_PERCENT = { random: 50, novice: 15, expert: 0 };

export const drifterAutoplay: Autoplay<Drifter> = {
  setup: { lastReach: 5 },
  stallTicks: 5 * 60 * TICKS_PER_SECOND,
  createBot(name, content, stream) {
    let steer = 0;
    return {
      decide(state) {
        const status = drifter.status(content, state);
        if (status.kind === 'choosing') return pickOne(stream, status.options);
        if (state.ticksInReach % ROCK_TICKS === 0) {
          steer = rollInt(stream, 1, 100) <= BLUNDER_PERCENT[name] ? state.rockSide : -state.rockSide;
        }
        return [steer];
      },
    };
  },
};

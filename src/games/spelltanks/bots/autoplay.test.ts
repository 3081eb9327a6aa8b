import { describe, expect, test } from 'vitest';
import { heroOf } from '../../../engine/arena/bodies.ts';
import { intentOf } from '../../../engine/arena/pad.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { holding } from '../../../engine/bots/holding.ts';
import { EXPERT, NOVICE } from '../../../engine/bots/skill.ts';
import { BOT_NAMES } from '../../../engine/core/bot.ts';
import { isPad, ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { insideDoor } from '../rules/doors.ts';
import { playTick, startEncounter } from '../rules/encounter.ts';
import { spelltanks } from '../rules/game.ts';
import { partsIn, withSlots } from '../rules/gun/parts.ts';
import { nameOf, rowIn } from '../testing/names.ts';
import { shipped as content } from '../testing/shipped.ts';
import { autoplay } from './autoplay.ts';
import { errandOf } from './errands.ts';
import { estimateOf } from './estimate.ts';
import { fightingMind } from './fighter.ts';
import { carefulGunsmith, carelessGunsmith } from './gunsmiths.ts';

const stream = () => openStream('bots', 'bot');
const start = () => spelltanks.start(content, { seed: 'bots', setup: {} });
const part = (name: string) => content.parts.get(`spelltanks:${name}`);

/** A sniper, who keeps away, and a guard. Neither does any harm. */
function duel(gun: string, skill) {
  const wave = ['heron', 'bastion'].map((name) => ({
    type: content.bodies.get(`spelltanks:${name}`),
    armoured: false,
  }));
  const plan = { layout: content.layouts.all[0], at: insideDoor('west'), luck: openStream('bots', 'luck') };
  const arena = startEncounter(
    content,
    { ...plan, vigour: 2, power: 0, waves: [wave], hazard: undefined },
    [],
  );
  const room = { arena, row: rowIn(content, gun) };
  const nextPad = holding(fightingMind(content, skill, stream()));
  let explosions = 0;
  while (!arena.cleared && arena.tick < autoplay.stallTicks) {
    playTick(content, arena, room.row, intentOf(nextPad(room)), (event) => {
      if (event.type === 'drained' && event.bodyId === heroOf(arena).id) explosions++;
    });
  }
  return { isWon: arena.cleared, explosions };
}

function built(gunsmith, gun: string, slots: number, ...finds: string[]): string {
  const row = withSlots(rowIn(content, gun), slots);
  const state = { ...start(), row, parts: [...partsIn(row), ...finds.map(part)] };
  return partsIn(gunsmith.build(state, finds.map(part)))
    .map(nameOf)
    .join(' ');
}

test.each(BOT_NAMES)('%s holds each pad for a tenth of a second, and ignores what is to come', (name) => {
  const state = start();
  const [bot, twin] = [1, 2].map(() => autoplay.createBot(name, content, stream()));
  const changes: number[] = [];
  let last: unknown;
  while (!state.outcome && state.tick < ticksIn(15)) {
    const input = bot.decide(state);
    const arena = { ...state.arena, waves: [], luck: [1, 2, 3, 4] };
    expect(twin.decide({ ...state, seed: 'another', arena })).toEqual(input);
    if (isPad(input) && String(input) !== String(last)) changes.push(state.tick);
    if (isPad(input)) last = input;
    expect(spelltanks.step(content, state, input, ignoreEvent)).toBe('ok');
  }
  expect(state.explored).toBeGreaterThan(1);
  expect(Math.min(...changes.slice(1).map((tick, at) => tick - changes[at]))).toBeGreaterThanOrEqual(6);
});

describe('in a fight', () => {
  test.each(['bolt orbit', 'mine', 'bolt ring', 'bolt spiral', 'flame point-blank', 'crescent curve curve'])(
    'both skills win with "%s" before a run would count as stalled',
    (gun) => {
      expect([NOVICE, EXPERT].map((skill) => duel(gun, skill).isWon)).toEqual([true, true]);
    },
  );

  test('the novice holds fire into explosions, and the expert does not', () => {
    expect(duel('bolt twin rapid rapid sharpen', NOVICE).explosions).toBeGreaterThan(0);
    expect(duel('bolt twin rapid rapid sharpen', EXPERT).explosions).toBe(0);
  });

  test('the expert stands nearer with a gun that is short, and leans against one that curves', () => {
    const world = worldOf(content, start().arena);
    const [plain, orbiting, curving] = ['bolt', 'bolt orbit', 'bolt curve'].map((gun) =>
      estimateOf(world, rowIn(content, gun)),
    );
    expect(orbiting.range).toBeLessThan(plain.range / 2);
    expect([plain.lean, Math.sign(curving.lean)]).toEqual([0, 1]);
  });
});

describe('in the editor', () => {
  test('the novice fills a slot with anything that does not plainly spoil the gun', () => {
    const novice = carelessGunsmith(content, stream());
    expect(built(novice, 'bolt', 3, 'far', 'orbit', 'ghost')).toBe('bolt far ghost');
  });

  test('the expert adds damage to each pellet before it multiplies it, and drops what does nothing', () => {
    expect(built(carefulGunsmith(content), 'spark amplify', 2, 'sharpen')).toBe('spark sharpen amplify');
    expect(built(carefulGunsmith(content), 'bolt ghost', 1, 'amplify')).toBe('bolt amplify');
  });
});

test('a bot saves a spring until it is thirsty, and then travels back to it', () => {
  const state = start();
  const spring = state.rooms.findIndex(({ kind }) => kind === 'spring');
  state.rooms[0].used = true;
  state.rooms[spring].visited = true;
  heroOf(state.arena).health = 50;
  expect(errandOf(content, state, 40).kind).toBe('leave');
  expect(errandOf(content, state, 60)).toEqual({ kind: 'travel', room: spring });
});

// A language of bells, which shows that rules and their queue need nothing of an arena.

import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { openStream, rollPercent } from '../core/random.ts';
import { Amounts } from './amounts.ts';
import { offer, pulseIsDue } from './firing.ts';
import { Language } from './language.ts';
import { FIRINGS_PER_ROOT, FIRINGS_PER_TICK, RuleQueue, STEPS_PER_TICK } from './queue.ts';
import { wordsFor } from './vocabulary.ts';

const { verb, condition } = wordsFor();
const wordless = { describe: () => [] };
const language = new Language({
  stats: ['luck'],
  amounts: new Amounts({ rank: { ...wordless, read: ({ rank }) => rank } }),
  triggers: { ding: wordless, dong: wordless, pulse: { ...wordless, vital: true } },
  conditions: { loud: condition({ ...wordless, schema: z.boolean(), test: (cue, is) => cue.loud === is }) },
  verbs: {
    note: verb(
      'Is heard.',
      { as: z.string() },
      { ...wordless, run: ({ tower }, args) => tower.heard.push(args.as) },
    ),
    ring: verb(
      'Raises.',
      { bell: z.string() },
      { ...wordless, run: ({ tower }, { bell }) => tower.raise(bell) },
    ),
  },
});
const note = (as) => ({ do: 'note', as });
const ring = (bell) => ({ do: 'ring', bell });

function towerOf(...data) {
  const { rules } = language.linkTraits('bells', {
    id: 'a',
    modifiers: [],
    rules: language.traitFields.rules.parse(data),
  });
  const luck = openStream('bells', 'luck');
  const timers = {};
  const tower = {
    heard: [],
    tick: 0,
    queue: new RuleQueue(),
    rolls: (_, percent) => rollPercent(luck, percent),
    raise(bell, cue = {}) {
      for (const rule of rules.get(bell) ?? [])
        offer(tower, rule, { tower, rank: 0, loud: false, ...cue }, timers);
    },
    /** Rings once a tick, and returns the ticks in which something was heard. */
    play(ticks, cueAt = () => ({})) {
      return Array.from({ length: ticks }, (_, tick) => tick).filter((tick) => {
        const before = tower.heard.length;
        tower.tick = tick;
        tower.queue.startTick();
        tower.raise('ding', cueAt(tick));
        tower.queue.drain(luck);
        return tower.heard.length > before;
      });
    },
    drain: () => tower.queue.drain(luck),
  };
  return tower;
}

const onDing = (fields) => towerOf({ on: 'ding', actions: [note('a')], ...fields });
const loudOnOdd = (tick) => ({ loud: tick % 2 === 1 });

describe('a rule', () => {
  test('fires only when its conditions hold', () => {
    expect(onDing({ if: { loud: true } }).play(4, loudOnOdd)).toEqual([1, 3]);
  });

  test('waits out the cooldown of its rank', () => {
    expect(onDing({ cooldown: [1, 0.5] }).play(61, () => ({ rank: 1 }))).toEqual([0, 30, 60]);
  });

  test('counts only the times that it would otherwise fire', () => {
    expect(onDing({ nth: 3, if: { loud: true } }).play(12, loudOnOdd)).toEqual([5, 11]);
    expect(onDing({ nth: 2, cooldown: 0.1 }).play(16)).toEqual([1, 8, 15]);
  });

  test('has its chance, and a miss starts no cooldown', () => {
    expect(Math.abs(onDing({ percent: 25 }).play(2000).length - 500)).toBeLessThan(80);
    expect(onDing({ percent: [0, 100], cooldown: 9 }).play(5, (tick) => ({ rank: tick }))).toEqual([1]);
  });

  test('does all its actions in order, or with `pickOne` just one', () => {
    const actions = [note('a'), note('b')];
    const [all, one] = [onDing({ actions }), onDing({ actions, pickOne: true })];
    all.play(1);
    one.play(40);
    expect(all.heard).toEqual(['a', 'b']);
    expect([one.heard.length, new Set(one.heard).size]).toEqual([40, 2]);
    expect(onDing({ actions: [], pickOne: true }).play(1)).toEqual([]);
  });

  test.each([
    { on: 'pulse' },
    { on: 'pulse', every: 1, cooldown: 1 },
    { on: 'ding', every: 1 },
    { on: 'clang' },
  ])('cannot be %j', (fields) => expect(() => onDing(fields)).toThrow());
});

test.each([
  [1, [30, 60]],
  [2, [15, 30, 45, 60]],
  [0, []],
  [1000, Array.from({ length: 20 }, (_, index) => 3 * index + 3)],
])('at a rate of %d, a half-second pulse comes on ticks %j', (rate, ticks) => {
  const second = Array.from({ length: 60 }, (_, tick) => tick + 1);
  expect(second.filter((tick) => pulseIsDue({ cooldown: 0.5 }, 0, tick, rate))).toEqual(ticks);
});

describe('the queue', () => {
  test('runs rules in the order they were set off, and none in its own chain', () => {
    const tower = towerOf(
      { on: 'ding', actions: [ring('dong'), note('first')] },
      { on: 'dong', actions: [note('third'), ring('ding')] },
      { on: 'ding', actions: [note('second')] },
    );
    tower.play(1);
    expect(tower.heard).toEqual(['first', 'second', 'third', 'second']);
  });

  test('lets a vital rule start a fresh chain', () => {
    const tower = towerOf(
      { on: 'ding', actions: [note('ding'), ring('pulse')] },
      { on: 'pulse', every: 1, nth: 2, actions: [ring('ding')] },
    );
    tower.play(2);
    expect(tower.heard).toEqual(['ding', 'ding', 'ding']);
  });

  test('gives one root so many firings, and counts the rest as dropped', () => {
    const fourDongs = Array(4).fill({ on: 'dong', actions: [note('dong')] });
    const tower = towerOf({ on: 'ding', actions: Array(8).fill(ring('dong')) }, ...fourDongs, {
      on: 'dong',
      actions: Array(8).fill(ring('dong')),
    });
    tower.play(1);
    // The root, 8 × 5 that it rings, and 8 × 8 × 4 that the last rule rings.
    const setOff = 1 + 40 + 256;
    expect(tower.queue).toMatchObject({ fired: setOff, dropped: setOff - FIRINGS_PER_ROOT });
    expect(tower.heard).toHaveLength(FIRINGS_PER_ROOT - 1 - 8);
  });

  test('gives one tick so many firings, past which only vital rules run', () => {
    const tower = towerOf(
      { on: 'ding', actions: [note('a')] },
      { on: 'pulse', every: 1, actions: [note('vital')] },
    );
    for (let ding = 0; ding < FIRINGS_PER_TICK + 5; ding++) tower.raise('ding');
    tower.raise('pulse');
    tower.drain();
    expect([tower.heard.length, tower.heard.at(-1), tower.queue.dropped]).toEqual([
      FIRINGS_PER_TICK + 1,
      'vital',
      5,
    ]);
    expect(tower.play(1)).toEqual([0]);
  });

  test('does not count vital rules among those firings', () => {
    const tower = towerOf({ on: 'ding', actions: [note('a')] }, { on: 'pulse', every: 1, actions: [] });
    for (let pulse = 0; pulse < FIRINGS_PER_TICK; pulse++) tower.raise('pulse');
    tower.raise('ding');
    tower.drain();
    expect(tower.heard).toEqual(['a']);
  });

  test('pays for work until the steps of the tick are spent', () => {
    const queue = new RuleQueue();
    expect([STEPS_PER_TICK - 1, 5, 1].map((steps) => queue.affords(steps))).toEqual([true, true, false]);
    expect(queue.dropped).toBe(1);
    queue.startTick();
    expect(queue.affords(1)).toBe(true);
  });
});

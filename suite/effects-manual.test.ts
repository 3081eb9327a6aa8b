import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeHeld, passageOf } from '../src/engine/arena/glossary.ts';
import { ARENA_VOCABULARY } from '../src/engine/arena/language/vocabulary.ts';
import * as limits from '../src/engine/arena/limits.ts';
import { SHOT_OPERATIONS } from '../src/engine/arena/shot-operations.ts';
import { TICKS_PER_SECOND } from '../src/engine/core/game.ts';
import { FIRINGS_PER_ROOT, FIRINGS_PER_TICK, STEPS_PER_TICK } from '../src/engine/effects/queue.ts';
import { KEPT_FOR_VITAL_RULES, STRAIN_PER_TICK } from '../src/engine/effects/strain.ts';
import { contentModel } from '../src/games/xenocore/rules/content.ts';

const manual = readFileSync(new URL('../docs/effects.md', import.meta.url), 'utf8').replaceAll('\r', '');

/** One column of the table under a heading. */
function column(heading: string, index: number): string[] {
  const section = manual.split('\n## ').find((part) => part.startsWith(`${heading}\n`));
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) => row.split('|')[index + 1]);
}

function figuresUnder(heading: string): number[] {
  return column(heading, 1).map((cell) => Number(cell.replace(',', '')));
}

test('the examples load, and the first has the card that is quoted', () => {
  const packs = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => ({
    name: 'example.json',
    text,
  }));
  const { content } = contentModel.load(packs);
  const card = passageOf(describeHeld(content.upgrades.get('mine:keen-edge'), 0));
  expect(manual).toContain(`"${card.map((piece) => piece.text ?? piece).join('')}"`);
});

test.each([
  ['Triggers', ARENA_VOCABULARY.triggers],
  ['Conditions', ARENA_VOCABULARY.conditions],
  ['Measures', ARENA_VOCABULARY.amounts.measures],
  ['Verbs', ARENA_VOCABULARY.verbs],
  ['Shot operations', SHOT_OPERATIONS],
])('the table of %s has each of them, and no others', (heading, table) => {
  const names = column(heading, 0).flatMap((cell) => cell.match(/\w+/g));
  expect(names.sort()).toEqual(Object.keys(table).sort());
});

test("the table of a shot's limits has the engine's", () => {
  expect(figuresUnder('Limits on shots')).toEqual([
    limits.MAX_SHOTS_OF_A_TEAM,
    limits.MAX_VOLLEY,
    limits.MAX_GENERATIONS,
    limits.MAX_SHOT_TICKS / TICKS_PER_SECOND,
    limits.MAX_SHOT_DAMAGE,
    limits.MAX_SHOT_RADIUS,
    limits.SHOT_SPEED.max * TICKS_PER_SECOND,
  ]);
});

test("the table of limits has the engine's", () => {
  expect(figuresUnder('Chains and budgets')).toEqual([
    FIRINGS_PER_ROOT,
    FIRINGS_PER_TICK,
    STEPS_PER_TICK,
    limits.MAX_STRIKES_OF_A_TEAM,
    limits.MAX_ZONES_OF_A_TEAM,
    limits.MAX_STATUSES_OF_A_BODY,
    limits.CROWDED,
    limits.MAX_ENEMIES_SUMMONED,
    STRAIN_PER_TICK - KEPT_FOR_VITAL_RULES,
    STRAIN_PER_TICK,
  ]);
});

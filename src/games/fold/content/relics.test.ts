// Each clause of each relic is held alone, through the inputs of a run that did not have it.

import { expect, test } from 'vitest';
import { worldOf } from '../../../engine/arena/world.ts';
import { sum } from '../../../engine/core/maths.ts';
import { openStream } from '../../../engine/core/random.ts';
import { chargesLeft } from '../../xenocore/rules/abilities.ts';
import { autoplay } from '../bots/autoplay.ts';
import { content, type Outing, onBoard } from '../testing/outing.ts';

/** Hurt, so that healing shows, and with gold to spend. */
const START = {
  floor: 2,
  health: 25,
  energy: 100,
  gold: 150,
  resistancePercent: 75,
  cards: ['xenocore:facet-throw'],
};
const TOURS = ['expert', 'novice'].flatMap((name) => ['one', 'two'].map((seed) => ({ name, seed })));

function plainToSee({ state, arena, hero }: Outing): string {
  const charges = ['dash', 'spin'].map((action) =>
    chargesLeft(content.xenocore, worldOf(content, arena), action),
  );
  const { health, energy, armour } = hero;
  const { mines, minesShown } = state.board;
  const bodies = sum(arena.bodies, (body) => body.x + body.y + body.health);
  const counts = [health, energy, armour, arena.coins, arena.shots.length, bodies, state.walker.bag];
  return JSON.stringify([...counts, charges, minesShown && mines]);
}

const tours = new Map();

/** A bot's floor and the start of the next: each input, and what it left. */
function tourOf(tour) {
  const { name, seed } = tour;
  if (tours.has(tour)) return tours.get(tour);
  const run = onBoard({ ...START, seed });
  const bot = autoplay.createBot(name, content, openStream(seed, 'bot'));
  const steps = [];
  while (!run.state.outcome && (run.state.floor === START.floor || run.state.scene.way === 'board')) {
    const input = bot.decide(run.state);
    steps.push({ input, seen: plainToSee(run.send(input)) });
    run.events.length = 0;
  }
  tours.set(tour, steps);
  return steps;
}

function changesARun(type): boolean {
  return TOURS.some((tour) => {
    const run = onBoard({
      ...START,
      seed: tour.seed,
      cards: [...START.cards, { kind: 'relic', type, rank: 0 }],
    });
    return tourOf(tour).some(({ input, seen }) => run.input(input) === 'ok' && plainToSee(run) !== seen);
  });
}

function clausesOf(relic) {
  const alone = (part: object) => ({
    ...relic,
    id: 'test:clause',
    traits: { ...relic.traits, rules: new Map(), modifiers: new Map(), ...part },
  });
  return ['rules', 'modifiers'].flatMap((list) =>
    [...relic.traits[list]].map(([name, clauses]) => [
      relic.name,
      name,
      alone({ [list]: new Map([[name, clauses]]) }),
    ]),
  );
}

test('there are at least 20 relics', () => {
  expect(content.relics.all.length).toBeGreaterThanOrEqual(20);
});

test('a relic with no clause changes nothing', () => {
  const [relic] = content.relics.all;
  expect(
    changesARun({
      ...relic,
      id: 'test:clause',
      traits: { ...relic.traits, rules: new Map(), modifiers: new Map() },
    }),
  ).toBe(false);
});

test.each(content.relics.all.flatMap(clausesOf))('%s: its "%s" changes a run', (_relic, _clause, type) => {
  expect(changesARun(type)).toBe(true);
});

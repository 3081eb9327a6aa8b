import { expect, test } from 'vitest';
import { outing } from '../testing/outing.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { menaceOf, routeOf, wavesOf } from './route.ts';

const SET = 'fight fight fight fight angel fight fight fight fight boss'.split(' ');
const [meadow] = plain.chapters;
const namesOf = (entries) => entries.map(({ name }) => name);

test('a run goes through the rooms drawn at its start: the starting room, and then sets of ten', () => {
  const run = outing();
  const drawn = [...run.state.route];
  const met = drawn.map((_, room) => run.reach(room).arena.layout);
  expect(met).toEqual(drawn);
  expect(met.map(({ use }) => use)).toEqual(['start', ...SET, ...SET]);
  expect(run.finish().state).toMatchObject({ outcome: 'won', money: 2 * (16 * 8 + 2 * 8) });
});

test('the seed decides the layouts, and none comes again until all of its kind have', () => {
  const routes = ['a', 'a', 'b', 'c'].map((seed) => namesOf(routeOf(meadow, seed)));
  expect(new Set(routes.map(String)).size).toBe(3);
  for (const route of routes) expect(route.slice(1, 4).sort()).toEqual(['field', 'glade', 'lawn']);
});

test("a layout that names a chapter is only in that chapter's rooms", () => {
  const { chapters } = plainWith({ layouts: { lawn: { chapter: 'test:mire' } } }).content;
  expect(chapters.map((chapter) => namesOf(routeOf(chapter, 'a')).includes('lawn'))).toEqual([false, true]);
});

test('threat, vigour and power run from the first room to the last, and an enemy waits for its room', () => {
  const ramp = { first: 1, last: 20 };
  const roster = [
    { enemy: 'test:dummy', threat: 1, mostInWave: 12 },
    { enemy: 'test:post', threat: 1, mostInWave: 12, fromRoom: 12, weight: 100 },
  ];
  const changes = {
    roster,
    threat: ramp,
    vigour: ramp,
    power: { first: 2, last: 40 },
    secondWavePercent: 100,
  };
  const [chapter] = plainWith({ chapters: { meadow: changes } }).content.chapters;
  const wavesIn = (room) => wavesOf(chapter, 'a', room).map((wave) => wave.map(({ type }) => type.name));
  expect(menaceOf(chapter, 11)).toMatchObject({ vigour: expect.closeTo(11), power: expect.closeTo(22) });
  expect(wavesIn(11)).toEqual([Array(11).fill('dummy'), Array(7).fill('dummy')]);
  expect(wavesIn(12).flat()).toContain('post');
  expect([0, 5, 10].map(wavesIn)).toEqual([[], [], [['ogre']]]);
});

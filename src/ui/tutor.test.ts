import { expect, test } from 'vitest';
import { openPage } from '../platform/testing/page.ts';

/** A situation is a string: a lesson is needed when it holds its id, and done when it holds that in capitals. */
const LESSONS = ['dash', 'throw'].map((id) => ({
  id,
  title: id,
  text: '',
  isNeeded: (situation) => situation.includes(id),
  isDone: (situation) => situation.includes(id.toUpperCase()),
}));

async function enrol(game = 'toy', lessons = LESSONS) {
  await openPage();
  const { LiveTutor } = await import('./tutor.ts');
  const tutor = new LiveTutor(game, lessons);
  return (situation, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) tutor.follow(situation);
    return tutor.showing.value?.id;
  };
}

test('a lesson shows when it is needed, and a more urgent one waits two seconds for it to be read', async () => {
  const after = await enrol();
  expect([after(''), after('throw'), after('throw dash', 119), after('throw dash')]).toEqual([
    undefined,
    'throw',
    'throw',
    'dash',
  ]);
});

test('a lesson unheeded for six seconds gives the next one a turn', async () => {
  const after = await enrol();
  expect([after('dash throw', 360), after('dash throw'), after('dash throw', 359)]).toEqual([
    'dash',
    'throw',
    'throw',
  ]);
  expect(after('dash throw')).toBe('dash');
});

test('an essential lesson keeps its turn until it is done', async () => {
  const after = await enrol(
    'toy',
    LESSONS.map((lesson) => ({ ...lesson, isEssential: true })),
  );
  expect([after('dash throw', 400), after('dash throw DASH')]).toEqual(['dash', 'throw']);
});

test('a lesson done while it shows can still be read, and is learned for good, in that game alone', async () => {
  const after = await enrol();
  expect([after('dash throw THROW'), after('dash throw DASH'), after('dash throw', 119)]).toEqual([
    'dash',
    'dash',
    'throw',
  ]);
  expect((await enrol())('dash throw')).toBe('throw');
  expect((await enrol('another'))('dash throw')).toBe('dash');
});

test('a lesson outlasts its moment by three seconds, and comes back until it is done', async () => {
  const after = await enrol();
  expect([after('dash', 121), after('throw', 180), after('throw'), after('dash', 120)]).toEqual([
    'dash',
    'dash',
    'throw',
    'dash',
  ]);
});

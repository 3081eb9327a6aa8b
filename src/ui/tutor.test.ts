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

async function enrol(game = 'toy') {
  await openPage();
  const { LiveTutor } = await import('./tutor.ts');
  const tutor = new LiveTutor(game, LESSONS);
  return (situation, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) tutor.follow(situation);
    return tutor.showing.value?.id;
  };
}

test('a lesson shows when it is needed, and a more urgent one takes its place at once', async () => {
  const after = await enrol();
  expect(['', 'throw', 'throw dash'].map((situation) => after(situation))).toEqual([
    undefined,
    'throw',
    'dash',
  ]);
});

test('a lesson done while it shows is learned for good, in that game alone', async () => {
  const after = await enrol();
  expect([after('dash throw THROW'), after('dash throw DASH')]).toEqual(['dash', 'throw']);
  expect((await enrol())('dash throw')).toBe('throw');
  expect((await enrol('another'))('dash throw')).toBe('dash');
});

test('a lesson outlasts its moment by three seconds, and comes back until it is done', async () => {
  const after = await enrol();
  expect([after('dash'), after('throw', 180), after('throw'), after('dash')]).toEqual([
    'dash',
    'dash',
    'throw',
    'dash',
  ]);
});

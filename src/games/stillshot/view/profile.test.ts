import { expect, test } from 'vitest';
import { EMPTY_PROFILE } from '../rules/camp/profile-format.ts';
import { stillshot } from '../rules/game.ts';
import { PLAIN_SETUP } from '../rules/state.ts';
import { goalsOf, rankOf } from './profile.ts';

const { content } = stillshot.content.load();
const rank = (course) => rankOf({ ...PLAIN_SETUP, course }, content);

test('chapters and trials are ranked under their names', () => {
  expect([rank(null), rank('stillshot:mages-trial')]).toEqual([
    { ranked: true, labels: ['Greenwood'] },
    { ranked: true, labels: ['Kindling'] },
  ]);
});

test('the goals are the first chapter, every chapter, and every trial besides', () => {
  const trials = content.courses.all.filter(({ challenge }) => challenge?.kind === 'trial');
  const metAfter = (won) => {
    const courses = won.map(({ id }) => ({ id, runs: 1, wins: 1, bestRoom: 0, bestScore: 0 }));
    return Object.values(goalsOf(content, undefined, { ...EMPTY_PROFILE, courses }));
  };
  const { chapters } = content;
  expect(
    [trials, chapters.slice(0, -1), [...chapters, ...trials.slice(1)], [...chapters, ...trials]].map(
      metAfter,
    ),
  ).toEqual([
    [false, false, false],
    [true, false, false],
    [true, true, false],
    [true, true, true],
  ]);
});

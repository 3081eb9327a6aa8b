import { expect, test } from 'vitest';
import { stillshot } from '../rules/game.ts';
import { PLAIN_SETUP } from '../rules/state.ts';
import { rankOf } from './profile.ts';

const { content } = stillshot.content.load();
const rank = (course, day = null) => rankOf({ ...PLAIN_SETUP, course, day }, content);

test('chapters and trials are ranked under their names', () => {
  expect([rank(null), rank('stillshot:mages-trial')]).toEqual([
    { ranked: true, labels: ['Greenwood'] },
    { ranked: true, labels: ['Kindling'] },
  ]);
});

test('a daily run is ranked only with its date, and is otherwise practice', () => {
  expect([rank('stillshot:mages-daily', '2027-03-01'), rank('stillshot:mages-daily')]).toEqual([
    { ranked: true, labels: ['Daily'] },
    { ranked: false, labels: ['Practice'] },
  ]);
});

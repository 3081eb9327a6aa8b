import { describe, expect, test } from 'vitest';
import { campWith, done, item } from '../../testing/camps.ts';
import { plain, plainWith } from '../../testing/plain.ts';
import {
  attach,
  attachmentsFor,
  movePoint,
  pointsLeft,
  spendablePoints,
  stepsToPoint,
} from './customising.ts';

const attribute = (name) => plain.attributes.get(`test:${name}`);

/** A camp with one bow, which has these points in its four attributes. */
function bowWith(rarity, ...spread) {
  const points = Object.fromEntries(spread.map((held, at) => [`test:weapon-${at}`, held]));
  return campWith([item('bow', { rarity, points })]);
}

describe('points', () => {
  test('move one at a time, and for nothing', () => {
    const fewer = done(movePoint(plain, bowWith(0, 1, 2), 1, attribute('weapon-0'), -1));
    const moved = done(movePoint(plain, fewer, 1, attribute('weapon-3'), 1));
    expect([fewer, moved].map(({ items }) => pointsLeft(plain, items[0]))).toEqual([8, 7]);
    expect([moved.items[0].points, moved.coins]).toEqual([{ 'test:weapon-1': 2, 'test:weapon-3': 1 }, 0]);
  });

  test.each([
    [0, 2, 8],
    [1, 4, 10],
    [2, 6, 10],
    [3, 8, 10],
    [4, 10, 10],
  ])('at rarity %i stop at %i in one attribute, and %i in all', (rarity, inOne, inAll) => {
    let camp = bowWith(rarity);
    for (let press = 0; press < 4 * 12; press++)
      camp = movePoint(plain, camp, 1, attribute(`weapon-${Math.floor(press / 12)}`), 1).camp ?? camp;
    const [bow] = camp.items;
    expect([bow.points['test:weapon-0'], pointsLeft(plain, bow), spendablePoints(plain, bow)]).toEqual([
      inOne,
      10 - inAll,
      inAll,
    ]);
  });

  test.each([
    [
      'Common items hold 2 points in one attribute. Merge this one up to Uncommon for point 3.',
      bowWith(0, 2),
      1,
    ],
    ['An item has 10 points. Take 1 point from its other attributes.', bowWith(2, 4, 6), 1],
    ['weapon-0 has all 10 points.', bowWith(4, 10), 1],
    ['weapon-0 has no points to take back.', bowWith(0), -1],
    ['Only the weapon has weapon-0.', campWith([item('vest')]), 1],
  ])('are refused: %s', (refusal, camp, by) => {
    expect(movePoint(plain, camp, 1, attribute('weapon-0'), by)).toEqual({ refusal });
  });

  test('that are out of reach each say what to do', () => {
    const [bow] = bowWith(1, 2, 4, 3).items;
    expect([1, 3, 4, 10].map((point) => stepsToPoint(plain, bow, attribute('weapon-0'), point))).toEqual([
      [],
      [],
      [expect.stringContaining('Take 1 point')],
      [expect.stringContaining('up to Legendary for point 10'), expect.stringContaining('Take 7 points')],
    ]);
  });

  test('follow an attribute that is renamed', () => {
    const { content } = plainWith({
      attributes: { 'weapon-0': { id: 'test:aim', formerIds: ['test:weapon-0'] } },
    });
    const [bow] = done(movePoint(content, bowWith(0, 1), 1, content.attributes.get('test:aim'), 1)).items;
    expect(bow.points).toEqual({ 'test:aim': 2 });
  });
});

describe('an attachment', () => {
  const [trigger, plates] = plain.attachments.all;
  const camp = campWith([item('bow'), item('vest')]);

  test('goes on an item of its slot, and comes off again', () => {
    const fitted = done(attach(plain, camp, 1, trigger));
    expect([attachmentsFor(plain, camp.items[0]), fitted.items[0].attachment]).toEqual([
      [trigger],
      trigger.id,
    ]);
    expect(done(attach(plain, fitted, 1, undefined))).toEqual(camp);
    expect(attach(plain, camp, 2, trigger).refusal).toBe('trigger fits only the weapon.');
  });

  test('waits for its class level', () => {
    const refusals = [19, 20].map((experience) => attach(plain, { ...camp, experience }, 2, plates).refusal);
    expect(refusals).toEqual([
      expect.stringContaining('unlocks at ranger level 2, and you are level 1'),
      undefined,
    ]);
  });
});

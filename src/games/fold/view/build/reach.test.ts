import { expect, test } from 'vitest';
import { content } from '../../testing/outing.ts';
import { waysOf } from './reach.ts';

test.each([
  ['xenocore:grave-throw', ['boomerang', 'gun', 'hammer']],
  ['stillshot:blaze', ['boomerang', 'gun', 'hammer']],
  ['stillshot:ricochet', ['boomerang', 'gun']],
  ['fold:mitt', ['boomerang']],
  ['fold:recoil-spring', ['boomerang', 'gun', 'hammer']],
  ['fold:return-stamp', ['boomerang']],
  ['fold:anvil-heart', ['hammer']],
  ['fold:inkpot', ['board']],
  ['stillshot:vitality', ['body']],
])('the build screen lists %s under %j', (id, ways) => {
  expect(waysOf(content, content.holdables.get(id))).toEqual(ways);
});

import { expect, test } from 'vitest';
import { parseRoute } from './route.ts';

test.each([
  ['', undefined, false, undefined],
  ['#/', undefined, false, undefined],
  ['#/crawler', 'crawler', false, undefined],
  ['#/Crawler/', 'crawler', false, undefined],
  ['#/crawler/play', 'crawler', true, undefined],
  ['#/crawler?seed=caf%C3%A9%20noir', 'crawler', false, 'café noir'],
  ['#/crawler?from=chat&seed=Why?/100%', 'crawler', false, 'Why?/100%'],
])('%s', (hash, game, playing, seed) => {
  expect(parseRoute(hash)).toMatchObject({ game, playing, seed });
});

test("a game's own parameters are passed on as they were written", () => {
  const { seed, link } = parseRoute('#/Game?Map=A.b%20c&from=chat');
  expect(seed).toBeUndefined();
  expect(Object.fromEntries(link)).toEqual({ Map: 'A.b c', from: 'chat' });
});

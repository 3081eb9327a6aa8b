import { expect, test } from 'vitest';
import { parseRoute, seedLink } from './route.ts';

test.each([
  ['', undefined, 'menu', undefined],
  ['#/', undefined, 'menu', undefined],
  ['#/crawler', 'crawler', 'menu', undefined],
  ['#/Crawler/', 'crawler', 'menu', undefined],
  ['#/crawler/play', 'crawler', 'play', undefined],
  ['#/crawler/watch', 'crawler', 'watch', undefined],
  ['#/crawler/elsewhere', 'crawler', 'menu', undefined],
  ['#/crawler?seed=caf%C3%A9%20noir', 'crawler', 'menu', 'café noir'],
  ['#/crawler?from=chat&seed=Why?/100%', 'crawler', 'menu', 'Why?/100%'],
])('%s', (hash, game, screen, seed) => {
  expect(parseRoute(hash)).toMatchObject({ game, screen, seed });
});

test("a game's own parameters are passed on as they were written", () => {
  const { seed, link } = parseRoute('#/Game?Map=A.b%20c&from=chat');
  expect(seed).toBeUndefined();
  expect(Object.fromEntries(link)).toEqual({ Map: 'A.b c', from: 'chat' });
});

test("a seed's link gives that seed back, whatever is in it", () => {
  const seed = 'a+b & c?=#/100% é';
  expect(parseRoute(seedLink('crawler', seed))).toMatchObject({ game: 'crawler', seed });
});

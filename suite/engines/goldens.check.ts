import { beforeAll, describe, test } from 'vitest';
import { bundlePlayer, GOLDEN_GAMES, goldensOf } from '../goldens/elsewhere.ts';
import { firefox } from './firefox.ts';
import { javaScriptCore } from './jsc.ts';

/** Each golden replay as base64, by "game/name". */
const GOLDENS = Object.fromEntries(
  GOLDEN_GAMES.flatMap((game) =>
    Object.entries(goldensOf(game)).map(([name, file]) => [`${game}/${name}`, file]),
  ),
);

let player = '';

beforeAll(async () => {
  player = await bundlePlayer();
});

function scriptPlaying(replays: Record<string, string>, preamble = ''): string {
  return `${preamble}
    ${player}
    async function main() {
      const verdicts = {};
      for (const [name, file] of Object.entries(${JSON.stringify(replays)})) verdicts[name] = await goldens.play(file);
      return verdicts;
    }`;
}

describe.concurrent.each([firefox, javaScriptCore])('$name', (engine) => {
  test('gives the hashes that Node gave, for every golden replay', async ({ expect }) => {
    const allVerified = Object.fromEntries(Object.keys(GOLDENS).map((name) => [name, 'verified']));
    expect(await engine.run(scriptPlaying(GOLDENS))).toEqual(allVerified);
  });
});

test('an engine whose square roots were out in their last digit would be caught', async ({ expect }) => {
  const skew = 'const { sqrt } = Math; Math.sqrt = (value) => sqrt(value) * (1 + Number.EPSILON);';
  const script = scriptPlaying({ run: GOLDENS['xenocore/random.ffreplay'] }, skew);
  expect(await javaScriptCore.run(script)).toEqual({ run: expect.stringContaining('first differs at tick') });
});

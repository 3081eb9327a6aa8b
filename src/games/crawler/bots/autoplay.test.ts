import { expect, test } from 'vitest';
import { BOT_NAMES } from '../../../engine/core/bot.ts';
import { openStream } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { crawler } from '../rules/game.ts';
import { content, TestRun } from '../testing/board.ts';
import { seeds } from '../testing/chance.ts';
import { withUnseenMinesMoved } from '../testing/decoy.ts';
import { autoplay } from './autoplay.ts';

const MAX_INPUTS = 400;

test.each(BOT_NAMES.flatMap((name) => [false, true].map((blind) => ({ name, blind }))))(
  '$name (blind: $blind) makes legal choices, which unseen mines and luck to come do not change',
  ({ name, blind }) => {
    let decoys = 0;
    for (const seed of seeds(sampleOrFull(12, 200))) {
      const run = new TestRun(content, crawler.start(content, { seed, setup: { ...autoplay.setup, blind } }));
      const bot = autoplay.createBot(name, content, openStream(seed, 'bot'));
      const twin = autoplay.createBot(name, content, openStream(seed, 'bot'));

      for (let input = 1; input <= MAX_INPUTS && run.status.kind === 'running'; input++) {
        const decoy = { ...withUnseenMinesMoved(run.board, input), seed: 'another', luck: [1, 2, 3, 4] };
        if (String(decoy.mines) !== String(run.board.mines)) decoys++;
        const choice = bot.decide(run.state);
        expect(twin.decide({ ...run.state, board: decoy })).toEqual(choice);
        expect(run.attempt(choice)).toBe('ok');
      }
    }
    expect(decoys).toBeGreaterThan(0);
  },
);

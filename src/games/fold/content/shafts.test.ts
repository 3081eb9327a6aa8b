import { expect, test } from 'vitest';
import { Catalogue } from '../../../engine/content/catalogue.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { autoplay } from '../bots/autoplay.ts';
import { content, inPortal } from '../testing/outing.ts';

const SHAFTS = content.shafts.all.filter(({ fromFloor }) => fromFloor <= content.floors.length);

test('portals lead to at least 10 shafts', () => {
  expect(SHAFTS.length).toBeGreaterThanOrEqual(10);
});

test.each(SHAFTS)('the expert climbs $name in under a minute, for gold and a relic', (shaft) => {
  const only = { ...content, shafts: new Catalogue('shafts', [shaft]) };
  const run = inPortal('shaft', { content: only, floor: shaft.fromFloor });
  const bot = autoplay.createBot('expert', only, openStream('shafts', 'bot'));
  while (!run.state.offer && run.state.tick < ticksIn(60)) run.send(bot.decide(run.state));
  expect(run.state.offer.cards.map(({ kind }) => kind)).toEqual(['relic', 'relic', 'relic']);
  expect(run.arena.coins).toBeGreaterThanOrEqual(content.fold.shaftGold);
});

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { openStream, pickOne } from '../../../../engine/core/random.ts';
import type { Content } from '../../rules/content-types.ts';
import { barTo } from '../../rules/rewards.ts';
import type { State, Ware } from '../../rules/state.ts';

const BADLY_HURT_SHARE = 0.35;

const LINES = {
  greeting: [
    'You again. Or you, at last. It is hard to tell from in here.',
    'Nothing I sell is from today. That is what makes it rare.',
    'No hurry. I have never once been late for this evening.',
    'The next door is the bad one. Spend as if you knew that.',
    'You bought that one yesterday, and did very well. For a while.',
  ],
  hurt: ['You are leaking. I have something for that.', 'Sit a moment. Not on the stock.'],
  poor: ['Looking is free. It is the only thing that is.', 'No credit. You would only forget by morning.'],
  thanks: ['A fine choice. I will have it back by dawn.', 'No refunds, though it does all come round again.'],
};

function moodOf(content: Content, state: State, wares: readonly Ware[]): keyof typeof LINES {
  const { health, maxHealth } = heroOf(state.encounter.arena);
  if (wares.some(({ sold }) => sold)) return 'thanks';
  if (wares.every((ware) => barTo(content, state, ware))) return 'poor';
  return health < maxHealth * BADLY_HURT_SHARE ? 'hurt' : 'greeting';
}

/** The same shop always says the same, however often it is drawn. */
export function traderLine(content: Content, state: State, wares: readonly Ware[]): string {
  return pickOne(openStream(state.seed, 'trader', state.room), LINES[moodOf(content, state, wares)]);
}

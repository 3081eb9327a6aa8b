import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openStream } from '../src/engine/core/random.ts';
import { ignoreEvent } from '../src/engine/runs/run.ts';
import { RELEASED_GAMES } from './games.ts';

const MOST_SEEDS = 40;
const INPUTS_BETWEEN_LOOKS = 10;

const snowballer = {
  character: 'snow:pip',
  characterLevel: 1,
  classLevel: 1,
  pieces: [{ type: 'snow:scoop', rarity: 0, level: 1, points: {}, attachment: null }],
  pity: 0,
};

/** What a bot must come across within the first `depth` rooms of some run. */
const OUTINGS = {
  crawler: {
    depth: 8,
    meets: ['frying-pan', 'pea-shooter', 'onion', 'big-cheese', 'teapot', 'pie', 'chefs-hat'],
  },
  xenocore: { depth: 3, meets: ['gumbot', 'gobstopper', 'gum', 'gummed'] },
  getwithit: { depth: 7, setup: { level: 'breakfast:pantry' }, meets: ['toast', 'egg'], wins: true },
  spelltanks: { depth: 5, meets: ['tub', 'duck', 'suds'] },
  fold: { depth: 1, meets: ['paperclip', 'sharpener', 'eraser', 'glue'] },
  stillshot: {
    depth: 4,
    setup: { outfit: snowballer },
    meets: ['pip', 'snowball', 'snowman', 'flurry', 'penguin'],
  },
};

/** Plays on until the bot has met it all, and gives what it never did. */
function play({ game, autoplay }, { content }, { depth, setup, meets, wins }) {
  const unmet = new Set([...meets, ...(wins ? ['a win'] : [])]);
  for (let seed = 0; seed < MOST_SEEDS && unmet.size > 0; seed++) {
    const state = game.start(content, { seed: `${seed}`, setup: { ...autoplay.setup, ...setup } });
    const bot = autoplay.createBot('expert', content, openStream(`${seed}`, 'bot'));
    const goesOn = () => game.status(content, state).kind !== 'ended' && game.progress(state).depth <= depth;
    for (let input = 0; unmet.size > 0 && input < autoplay.stallTicks && goesOn(); input++) {
      game.step(content, state, bot.decide(state), ignoreEvent);
      if (input % INPUTS_BETWEEN_LOOKS > 0) continue;
      const saved = JSON.stringify(game.save(state));
      for (const name of unmet) if (saved.includes(`:${name}"`)) unmet.delete(name);
    }
    if (game.status(content, state).outcome === 'won') unmet.delete('a win');
    game.dispose?.(state);
  }
  return [...unmet];
}

describe.each(RELEASED_GAMES)("$id's example pack", (tested) => {
  const { id, game } = tested;
  const name = `examples/packs/${id}.json`;
  const pack = { name, text: readFileSync(name, 'utf8') };

  test('is plain JSON that names its game and a schema that is there', () => {
    const { game: itsGame, $schema } = JSON.parse(pack.text);
    expect(itsGame).toBe(id);
    expect(JSON.parse(readFileSync(`examples/packs/${$schema}`, 'utf8')).properties.game.const).toBe(id);
  });

  test('loads with no warning, and adds several kinds of thing', () => {
    const { added, warnings } = game.content.inspect(pack);
    expect(warnings).toEqual([]);
    expect(new Set(added.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(4);
  });

  test('has things that a bot meets early in a run', () => {
    expect(play(tested, game.content.load([pack]), OUTINGS[id])).toEqual([]);
  });
});

import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { withCard } from '../../src/games/xenocore/rules/build.ts';
import type { Card, Content } from '../../src/games/xenocore/rules/content-types.ts';
import { cardsOf, waresOf } from '../../src/games/xenocore/rules/offers.ts';
import { doorsTo, drawElements, lastRoom, layoutOf, placeOf } from '../../src/games/xenocore/rules/route.ts';
import type { Reward } from '../../src/games/xenocore/rules/state.ts';
import { RARITIES, ROOMS_PER_REGION } from '../../src/games/xenocore/rules/tuning.ts';
import { wavesOf } from '../../src/games/xenocore/rules/waves.ts';
import type { TestedGame } from '../games.ts';

const WAVES_LISTED = 2;
const RESISTANCE_PERCENT = 50;

function nameOfCard({ type, rank }: Card): string {
  return rank === 0 ? type.name : `${type.name} (${RARITIES[rank]})`;
}

function nameOfReward(content: Content, reward: Reward): string {
  return reward.kind === 'element' ? content.elements.get(reward.element).name : reward.kind;
}

function describeWaves(content: Content, run): string[] {
  const waves = wavesOf(content, run);
  return waves.slice(0, WAVES_LISTED).map((wave, index) => {
    const names = wave.map(({ type, armoured }) => (armoured ? `armoured ${type.name}` : type.name));
    return `  Wave ${index + 1} of ${waves.length}: ${names.join(', ')}`;
  });
}

function describeWares(content: Content, run): string {
  const wares = waresOf(content, run).map(
    ({ card, price }) => `${card ? nameOfCard(card) : 'health'} ${price}`,
  );
  return `  Wares: ${wares.join(', ')}`;
}

/** The day of someone who takes every first door and every first card, and buys nothing. */
export function describeXenocoreSeed({ loaded: { content } }: TestedGame, seed: string): string {
  const elements = drawElements(content, seed);
  const run = { seed, elements, hardships: [], build: [], elementalTaken: 0, room: 1, reward: null };
  const lines = [`Elements: ${elements.map(({ name }) => name).join(', ')}`];
  for (; run.room <= lastRoom(content); run.room++) {
    const doors = doorsTo(content, run, run.room);
    [run.reward] = doors;
    const previews = doors.map((door) => nameOfReward(content, door)).join(', ');
    lines.push(`Room ${run.room}, ${layoutOf(content, seed, run.room).name}. Doors: ${previews}`);
    lines.push(...describeWaves(content, run));
    if (placeOf(content, run.room).use === 'shop') lines.push(describeWares(content, run));

    const cards = ['element', 'boomerang'].includes(run.reward.kind) ? cardsOf(content, run) : [];
    if (cards.length === 0) continue;
    lines.push(`  Cards: ${cards.map(nameOfCard).join(', ')}`);
    run.build = withCard(run.build, cards[0]);
    if (run.reward.kind === 'element') run.elementalTaken++;
  }
  return lines.join('\n');
}

/** What no simulation has: every hardship, and an assist. It stops after the first boss. */
export function endureXenocore({ game, autoplay, loaded }: TestedGame): Run {
  const hardships = loaded.content.hardships.all.map(({ id }) => id);
  const run = new Run(game, loaded, { seed: 'hardships', setup: { hardships } });
  const bot = autoplay.createBot('novice', loaded.content, openStream('hardships', 'bot'));
  run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: RESISTANCE_PERCENT } });
  while (run.status.kind !== 'ended' && run.progress.depth <= ROOMS_PER_REGION)
    run.apply(bot.decide(run.state));
  return run;
}

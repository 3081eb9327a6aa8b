import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import type { Card, Content, Course } from '../../src/games/stillshot/rules/content-types.ts';
import { heroIn } from '../../src/games/stillshot/rules/gear/hero.ts';
import { type Outfit, plainPiece } from '../../src/games/stillshot/rules/gear/outfit.ts';
import { rarityOf } from '../../src/games/stillshot/rules/gear/pieces.ts';
import { dropIn, favouredItem } from '../../src/games/stillshot/rules/loot.ts';
import { blessingsIn, cardsForLevel, withCard } from '../../src/games/stillshot/rules/offers.ts';
import { setOut } from '../../src/games/stillshot/rules/rooms.ts';
import { useOf, wavesOf } from '../../src/games/stillshot/rules/route.ts';
import { type Journey, PLAIN_SETUP } from '../../src/games/stillshot/rules/state.ts';
import type { TestedGame } from '../games.ts';

const OFFERS_LISTED = 5;
const RESISTANCE_PERCENT = 50;
const FIRST_ANGEL_ROOM = 5;
const SECOND_ANGEL_ROOM = 15;

function namesOf(things: readonly { type: { name: string } }[]): string {
  return things.map(({ type }) => type.name).join(', ');
}

/** The offers of someone who takes every first card. */
function describeOffers(content: Content, journey: Journey): string[] {
  let build: readonly Card[] = [];
  return Array.from({ length: OFFERS_LISTED }, (_, taken) => {
    const level = taken + 2;
    const cards = cardsForLevel(content, { ...journey, build }, level);
    build = withCard(build, cards[0]);
    return `  Level ${level}: ${namesOf(cards)}`;
  });
}

/** It keeps the journey's pity counter, as a run does. */
function describeDrop(content: Content, journey: Journey): string[] {
  const find = dropIn(content, journey);
  if (!find) return [];
  journey.pity = find.type === favouredItem(content, heroIn(content, journey.outfit)) ? 0 : journey.pity + 1;
  return [`Drops: ${rarityOf(content, find.rarity).name} ${find.type.name}`];
}

function describeRoom(content: Content, journey: Journey): string[] {
  const { course, seed, room } = journey;
  if (useOf(room) === 'start') return [];
  if (useOf(room) === 'angel') return [`Blessing: ${namesOf(blessingsIn(content, journey, room))}`];
  return [wavesOf(course, seed, room).map(namesOf).join('; then '), ...describeDrop(content, journey)];
}

function describeChapter(content: Content, seed: string, { id, name }: Course): string[] {
  const journey = setOut(content, { seed, setup: { ...PLAIN_SETUP, course: id } });
  const rooms = journey.route.map((layout, room) => {
    journey.room = room;
    return [`  Room ${room}, ${layout.name}`, ...describeRoom(content, journey)].join('. ');
  });
  return [name, ...rooms];
}

/** In starting gear: the first offers, which every chapter shares, and each chapter's rooms. */
export function describeStillshotSeed({ loaded: { content } }: TestedGame, seed: string): string {
  return [
    'Offers',
    ...describeOffers(content, setOut(content, { seed, setup: PLAIN_SETUP })),
    ...content.chapters.flatMap((chapter) => describeChapter(content, seed, chapter)),
  ].join('\n');
}

function legendary(item: string, attribute: string, attachment: string) {
  const points = { [`stillshot:${attribute}`]: 10 };
  return { ...plainPiece(`stillshot:${item}`, 4), level: 40, points, attachment: `stillshot:${attachment}` };
}

const VETERAN: Outfit = {
  character: 'stillshot:ylva',
  characterLevel: 6,
  classLevel: 9,
  pieces: [
    legendary('axe', 'damage', 'hair-trigger'),
    legendary('plate', 'protection', 'iron-plates'),
    legendary('wolf-ring', 'sorcery', 'smoke-quartz'),
    legendary('fang-talisman', 'fortune', 'misers-clasp'),
  ],
  pity: 1,
};

/** What no simulation has: gear, the last chapter and an assist. It is healed by one angel and blessed by the next. */
export function raidStillshot({ game, autoplay, loaded }: TestedGame): Run {
  const setup = { course: loaded.content.chapters.at(-1).id, outfit: VETERAN, day: null };
  const run = new Run(game, loaded, { seed: 'veteran', setup });
  const bot = autoplay.createBot('novice', loaded.content, openStream('veteran', 'bot'));
  run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: RESISTANCE_PERCENT } });
  while (run.status.kind !== 'ended' && run.progress.depth <= SECOND_ANGEL_ROOM) {
    const { offer, room } = run.state;
    const answer = room === FIRST_ANGEL_ROOM ? { type: 'heal' } : { type: 'take', card: 0 };
    run.apply(offer?.from === 'angel' ? answer : bot.decide(run.state));
  }
  return run;
}

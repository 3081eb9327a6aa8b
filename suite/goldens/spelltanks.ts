import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import type { Content, Preset } from '../../src/games/spelltanks/rules/content-types.ts';
import { partsFrom } from '../../src/games/spelltanks/rules/loot.ts';
import { planDungeon } from '../../src/games/spelltanks/rules/map.ts';
import { wavesOf } from '../../src/games/spelltanks/rules/waves.ts';
import type { TestedGame } from '../games.ts';

/** One on which the expert lives to see endless play. */
const SEED = 'onward';
const KILLS_LISTED = 40;
const RESISTANCE_PERCENT = 75;

function describeRoom(content: Content, journey): string {
  const { x, y, kind, layout } = journey.rooms[journey.at];
  const waves = wavesOf(content, journey);
  const first = waves[0]?.map(({ type }) => type.name).join(', ');
  return `  (${x}, ${y}) ${kind}, ${layout.name}${first ? `. Wave 1 of ${waves.length}: ${first}` : ''}`;
}

function describeDrops(content: Content, seed: string, preset: Preset): string {
  const journey = { seed, hunts: [] };
  const drops = Array.from({ length: preset.body.boss ? 1 : KILLS_LISTED }, (_, kill) =>
    partsFrom(content, journey, preset).map(({ name }) => `${name} at kill ${kill + 1}`),
  );
  return `  ${preset.name} drops ${drops.flat().join(', ')}`;
}

/** Each dungeon's map and waves, and what its tanks drop. */
export function describeSpelltanksSeed({ loaded: { content } }: TestedGame, seed: string): string {
  const lines = content.dungeons.flatMap(({ name, presets, boss }, level) => {
    const rooms = planDungeon(content, seed, level);
    return [
      name,
      ...rooms.map((_, at) => describeRoom(content, { seed, level, rooms, at })),
      ...[...presets, boss].map((preset) => describeDrops(content, seed, preset)),
    ];
  });
  return lines.join('\n');
}

/** What no simulation has: an assist, and endless play. It stops once the first fight of that is won. */
export function outlastSpelltanks({ game, autoplay, loaded }: TestedGame): Run {
  const run = new Run(game, loaded, { seed: SEED, setup: autoplay.setup });
  const bot = autoplay.createBot('expert', loaded.content, openStream(SEED, 'bot'));
  const isOver = ({ level, rooms }) => level === loaded.content.dungeons.length && rooms[1].cleared;
  run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: RESISTANCE_PERCENT } });
  while (run.status.kind !== 'ended' && !isOver(run.state)) {
    const input = bot.decide(run.state);
    run.apply(input.type === 'finish' ? { type: 'goOn' } : input);
  }
  return run;
}

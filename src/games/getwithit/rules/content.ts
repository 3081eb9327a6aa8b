import { linkArenaContent } from '../../../engine/arena/content.ts';
import { checkEffects } from '../../../engine/arena/glossary.ts';
import { arrivalsIn } from '../../../engine/content/appearances.ts';
import { Catalogue, namedBy } from '../../../engine/content/catalogue.ts';
import { type Catalogues, defineContent } from '../../../engine/content/model.ts';
import { BadEntry } from '../../../engine/content/problems.ts';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { PACKS } from '../content/packs.ts';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import { kinds, language } from './content-schema.ts';
import type { Content } from './content-types.ts';
import { type Level, linkLevel } from './level.ts';
import { type LevelData, MAX_ENEMIES, MAX_TRAPS } from './level-schema.ts';
import { checkLevel } from './maps/check-level.ts';
import { review } from './review.ts';

const KNIGHT_ID = 'getwithit:knight';

export function checkedLevel({ enemies, traps }: Pick<Content, 'enemies' | 'traps'>, data: LevelData): Level {
  const problem = checkLevel(data);
  if (problem) throw new BadEntry(data, `in "${data.id}": ${problem}`);
  for (const { enemy } of data.enemies) namedBy(data, enemies, enemy);
  for (const { trap } of data.traps) namedBy(data, traps, trap);
  return linkLevel(data);
}

function withArrivals(data: Catalogues<typeof kinds>, level: LevelData): LevelData {
  const foes = arrivalsIn(level, data.enemies, 'level').map(({ id, place }) => ({
    ...place,
    enemy: id,
  }));
  const beds = arrivalsIn(level, data.traps, 'level').map(({ id, place }) => ({
    ...place,
    trap: id,
  }));
  const [enemies, traps] = [
    [...level.enemies, ...foes],
    [...level.traps, ...beds],
  ];
  if (enemies.length > MAX_ENEMIES || traps.length > MAX_TRAPS)
    throw new BadEntry(
      level,
      `"${level.id}" would hold more than ${MAX_ENEMIES} enemies, or ${MAX_TRAPS} traps`,
    );
  return { ...level, enemies, traps };
}

function link(data: Catalogues<typeof kinds>): Content {
  if (data.levels.all.length === 0) throw new BadInput('the content needs a level');
  const arena = linkArenaContent(language, data);
  const { enemies, traps, speakers, passages } = data;
  return {
    ...arena,
    knight: arena.bodies.get(data.allies.get(KNIGHT_ID).id),
    hammerTags: ['hammer'],
    levels: data.levels.map((level) => checkedLevel(data, withArrivals(data, level))),
    enemies,
    traps,
    speakers,
    passages,
  };
}

export const contentModel = defineContent({
  game: 'getwithit',
  kinds,
  packs: PACKS,
  shippedHashes,
  link,
  check: (content) => checkEffects(content),
  review,
});

const ownLevels = new WeakMap<LevelData, Content>();

/** The content with a player's map as its only level. */
export function withOwnMap(content: Content, map: LevelData | undefined): Content {
  if (!map) return content;
  const own = ownLevels.get(map) ?? {
    ...content,
    levels: new Catalogue('levels', [checkedLevel(content, map)]),
  };
  ownLevels.set(map, own);
  return own;
}

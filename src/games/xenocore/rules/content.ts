import { linkArenaContent, linkLayout, savedAsId, withTraits } from '../../../engine/arena/content.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { checkEffects } from '../../../engine/arena/glossary.ts';
import { checkWinnable } from '../../../engine/arena/winnable.ts';
import { arrivalsIn } from '../../../engine/content/appearances.ts';
import { Catalogue, checkDistinct, namedBy } from '../../../engine/content/catalogue.ts';
import { type Catalogues, defineContent } from '../../../engine/content/model.ts';
import { BadEntry } from '../../../engine/content/problems.ts';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { PACKS } from '../content/packs.ts';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import {
  daySchema,
  elementSchema,
  enemySchema,
  hardshipSchema,
  layoutSchema,
  passageSchema,
  type Region,
  regionSchema,
  upgradeSchema,
} from './content-schema.ts';
import type { Content, RoomLayout } from './content-types.ts';
import { arenaSchemas, language } from './language.ts';
import { review } from './review.ts';
import { ELEMENTS_DRAWN, STALL } from './tuning.ts';

const kinds = {
  upgrades: upgradeSchema,
  elements: elementSchema,
  ...arenaSchemas,
  enemies: enemySchema,
  hardships: hardshipSchema,
  regions: regionSchema,
  layouts: layoutSchema,
  days: daySchema,
  passages: passageSchema,
};

type Data = Catalogues<typeof kinds>;

function linkRoom(data: Data, layout: Data['layouts']['all'][number]): RoomLayout {
  const room = linkLayout({ ...layout, region: namedBy(layout, data.regions, layout.region).id });
  if (room.use === 'shop' && !room.terrain.floor.some((tile) => isWithin(tile, STALL, STALL.radius))) {
    throw new BadEntry(room, `the layout "${room.id}" needs floor in its middle, where the stall is`, [
      'rows',
    ]);
  }
  return room;
}

function withRecruits({ enemies }: Data, region: Region): Region {
  const recruits = arrivalsIn(region, enemies, 'region').map(({ id, place }) => ({
    ...place,
    enemy: id,
  }));
  return { ...region, roster: [...region.roster, ...recruits] };
}

/** A run counts on all of this. */
function checkRegion(data: Data, content: Content, region: Region): void {
  const needs = {
    'an enemy for its first fight': region.roster.some(({ fromFight }) => fromFight === 1),
    "an enemy for its boss's room": region.roster.some(({ guardsBoss }) => guardsBoss),
    ...Object.fromEntries(
      layoutSchema.shape.use.options.map((use) => [
        `a layout for a ${use}`,
        content.layouts.all.some((layout) => layout.region === region.id && layout.use === use),
      ]),
    ),
  };
  for (const [need, met] of Object.entries(needs)) {
    if (!met) throw new BadEntry(region, `the region "${region.id}" needs ${need}`);
  }
  for (const id of [region.boss, ...region.roster.map(({ enemy }) => enemy)])
    namedBy(region, data.enemies, id);
  namedBy(region, data.zones, region.hazard);
}

function link(data: Data): Content {
  const day = data.days.all.at(-1);
  if (!day) throw new BadInput('the content needs a day');
  if (data.elements.all.length < ELEMENTS_DRAWN)
    throw new BadInput(`the content needs ${ELEMENTS_DRAWN} elements`);
  const arena = linkArenaContent(language, data);
  const upgrades = data.upgrades.all.map((upgrade) => {
    const elements = upgrade.elements.map((id) => namedBy(upgrade, data.elements, id).id);
    return withTraits(language, 'upgrades', { ...upgrade, elements });
  });
  const hardships = data.hardships.all.map((hardship) => withTraits(language, 'hardships', hardship));
  // A kit is saved as ids, so no two things that one can hold may share an id.
  checkDistinct('creatures, upgrades and hardships', [...arena.bodies.all, ...upgrades, ...hardships]);

  const content: Content = {
    ...arena,
    elements: new Catalogue(
      'elements',
      data.elements.all.map((element) => savedAsId({ ...element })),
    ),
    upgrades: new Catalogue('upgrades', upgrades),
    hardships: new Catalogue('hardships', hardships),
    layouts: new Catalogue(
      'layouts',
      data.layouts.all.map((layout) => linkRoom(data, layout)),
    ),
    passages: data.passages,
    day,
    regions: day.regions.map((id) => withRecruits(data, namedBy(day, data.regions, id))),
    hero: arena.bodies.get(namedBy(day, data.allies, day.hero).id),
    boomerang: namedBy(day, arena.shots, day.boomerang),
    enemies: data.enemies.all.map(({ id }) => arena.bodies.get(id)),
  };
  for (const region of content.regions) checkRegion(data, content, region);
  checkWinnable(
    [content.hero],
    [...content.enemies, ...hardships.filter(({ heldBy }) => heldBy === 'enemies')],
  );
  return content;
}

export const contentModel = defineContent({
  game: 'xenocore',
  kinds,
  packs: PACKS,
  shippedHashes,
  link,
  check: (content) => checkEffects(content, [...content.upgrades.all, ...content.hardships.all]),
  review,
});

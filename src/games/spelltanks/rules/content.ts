import { linkArenaContent, linkLayout, withTraits } from '../../../engine/arena/content.ts';
import { checkEffects } from '../../../engine/arena/glossary.ts';
import { STOPS_BODIES } from '../../../engine/arena/terrain.ts';
import { checkWinnable } from '../../../engine/arena/winnable.ts';
import { arrivalsIn } from '../../../engine/content/appearances.ts';
import { Catalogue, checkDistinct, namedBy } from '../../../engine/content/catalogue.ts';
import { defineContent } from '../../../engine/content/model.ts';
import { BadEntry } from '../../../engine/content/problems.ts';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { PACKS } from '../content/packs.ts';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import { type Data, linkGuns, linkParts, linkPresets } from './content-parts.ts';
import { kinds, layoutSchema } from './content-schema.ts';
import type { Content, Dungeon, RoomLayout } from './content-types.ts';
import { insideDoor, SIDES } from './doors.ts';
import { language } from './language.ts';
import { review } from './review.ts';
import { CENTRE } from './tuning.ts';

function linkRoom(data: Data, layout: Data['layouts']['all'][number]): RoomLayout {
  const room = linkLayout({ ...layout, dungeon: namedBy(layout, data.dungeons, layout.dungeon).id });
  if ([CENTRE, ...SIDES.map(insideDoor)].some((spot) => room.terrain.stopsAt(spot, STOPS_BODIES))) {
    throw new BadEntry(
      room,
      `the layout "${room.id}" needs floor in its middle, and at the middle of each wall`,
      ['rows'],
    );
  }
  return room;
}

function linkDungeon(
  data: Data,
  { presets, zones, layouts }: Pick<Content, 'presets' | 'zones' | 'layouts'>,
  dungeon: Data['dungeons']['all'][number],
): Dungeon {
  for (const use of layoutSchema.shape.use.options) {
    if (layouts.all.some((layout) => layout.dungeon === dungeon.id && layout.use === use)) continue;
    throw new BadEntry(dungeon, `the dungeon "${dungeon.id}" needs a layout whose use is "${use}"`);
  }
  const recruits = arrivalsIn(dungeon, data.enemies, 'dungeon').map(({ id }) => id);
  return {
    ...dungeon,
    presets: [...new Set([...dungeon.presets, ...recruits])].map((id) => namedBy(dungeon, presets, id)),
    boss: namedBy(dungeon, presets, dungeon.boss),
    hazard: namedBy(dungeon, zones, dungeon.hazard),
  };
}

function checkIds(data: Data, { campaign, range }: Content): void {
  const { enemyFittings, forgeFittings, bossFittings, gifts } = campaign;
  for (const id of [...enemyFittings, ...forgeFittings, ...bossFittings])
    namedBy(campaign, data.fittings, id);
  for (const id of gifts) namedBy(campaign, data.spells, id);
  for (const id of range.fittings) namedBy(range, data.fittings, id);
  for (const { dummy } of range.targets) namedBy(range, data.dummies, dummy);
}

function link(data: Data): Content {
  const campaign = data.campaigns.all.at(-1);
  if (!campaign) throw new BadInput('the content needs a campaign');
  const arena = linkArenaContent(language, {
    ...data,
    shots: new Catalogue('shots and projectiles', [...data.shots.all, ...data.projectiles.all]),
    enemies: new Catalogue('enemies and dummies', [...data.enemies.all, ...data.dummies.all]),
  });
  const { projectiles, spells, parts } = linkParts(data, arena);
  const fittings = data.fittings.all.map((fitting) => withTraits(language, 'fittings', fitting));
  // A kit and a shot's spells are saved as ids, so no two of these may share one.
  checkDistinct('tanks, spells and fittings', [...arena.bodies.all, ...spells, ...fittings]);

  const guns = linkGuns(data, parts);
  const presets = linkPresets(data, arena, guns);
  const layouts = new Catalogue(
    'layouts',
    data.layouts.all.map((layout) => linkRoom(data, layout)),
  );
  const content: Content = {
    ...arena,
    projectiles,
    spells,
    parts,
    guns,
    presets,
    fittings: new Catalogue('fittings', fittings),
    layouts,
    campaign,
    dungeons: campaign.dungeons.map((id) =>
      linkDungeon(data, { presets, zones: arena.zones, layouts }, namedBy(campaign, data.dungeons, id)),
    ),
    range: linkLayout({ ...namedBy(campaign, data.ranges, campaign.range) }),
    hero: arena.bodies.get(namedBy(campaign, data.allies, campaign.hero).id),
    firstProjectile: namedBy(campaign, new Catalogue('projectiles', projectiles), campaign.projectile),
  };
  checkIds(data, content);
  const enemyFittings = campaign.enemyFittings.map((id) => content.fittings.get(id));
  checkWinnable([content.hero], [...presets.all.map(({ body }) => body), ...enemyFittings]);
  return content;
}

export const contentModel = defineContent({
  game: 'spelltanks',
  kinds,
  packs: PACKS,
  shippedHashes,
  link,
  check: (content) => checkEffects(content, [...content.spells, ...content.fittings.all]),
  review,
});

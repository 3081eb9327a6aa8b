import * as z from 'zod';
import { linkArenaContent, linkLayout, savedAsId, withTraits } from '../../../engine/arena/content.ts';
import { checkEffects } from '../../../engine/arena/glossary.ts';
import type { ArenaContent, Cue } from '../../../engine/arena/state.ts';
import type { Holdable } from '../../../engine/arena/types.ts';
import { checkWinnable } from '../../../engine/arena/winnable.ts';
import { Catalogue, namedBy } from '../../../engine/content/catalogue.ts';
import { defineContent } from '../../../engine/content/model.ts';
import { BadInput, parseAs } from '../../../engine/core/bad-input.ts';
import type { Bundle } from '../../../engine/core/content.ts';
import type { PassiveType } from '../../crawler/rules/public.ts';
import { checkedLevel, type FoeData } from '../../getwithit/rules/public.ts';
import { PACKS } from '../content/packs.ts';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import { checkCourse } from './content-checks.ts';
import { type FoldData, kinds } from './content-schema.ts';
import type { Content, Games } from './content-types.ts';
import { language } from './language.ts';
import { type Data, LENDERS, linkGames } from './lenders.ts';
import { placesIn } from './places.ts';
import { portalsWith } from './portals.ts';
import { review } from './review.ts';
import { BOARD_LAYOUT } from './tuning.ts';

const traitsSchema = z.object(language.traitFields);

function joined(parts: readonly ArenaContent[]): ArenaContent {
  return {
    statuses: new Catalogue(
      'statuses',
      parts.flatMap(({ statuses }) => statuses.all),
    ),
    zones: new Catalogue(
      'zones',
      parts.flatMap(({ zones }) => zones.all),
    ),
    shots: new Catalogue(
      'shots',
      parts.flatMap(({ shots }) => shots.all),
    ),
    bodies: new Catalogue(
      'enemies and allies',
      parts.flatMap(({ bodies }) => bodies.all),
    ),
  };
}

/** A passive's words are a few of the arena's, so the same data is simply read again. */
function asHoldable({ id, name, formerIds, modifiers, rules }: PassiveType): Holdable<Cue> {
  const traits = parseAs(traitsSchema, { modifiers, rules }, `the passive "${id}"`);
  return withTraits(language, 'passives', { id, name, formerIds, ...traits, operations: [] });
}

function linkShafts(data: Data, { getwithit }: Games) {
  const fliers = data.enemies.all.flatMap(({ inShafts, ...enemy }): FoeData[] =>
    inShafts ? [{ ...enemy, ...inShafts, gait: 'patrols' }] : [],
  );
  const enemies = new Catalogue('enemies of shafts', [...getwithit.enemies.all, ...fliers]);
  const levels = data.shafts.map(({ fromFloor, ...level }) =>
    savedAsId({ ...checkedLevel({ ...getwithit, enemies }, level), fromFloor }),
  );
  return { enemies, levels };
}

/** Every game's rules are given the whole arena, since any of them may meet any other's shot or status. */
function inOneArena(games: Games, arena: ArenaContent, fold: FoldData): Games {
  const { crawler, xenocore, spelltanks, stillshot, getwithit } = games;
  const whole = { ...arena, guns: spelltanks.guns };
  const abilities = stillshot.abilities.all.filter(({ id }) => !fold.stillshot.leftOut.includes(id));
  return {
    crawler,
    xenocore: { ...xenocore, ...whole },
    spelltanks: { ...spelltanks, ...whole },
    stillshot: { ...stillshot, ...whole, abilities: new Catalogue('abilities', abilities) },
    getwithit: { ...getwithit, ...whole },
  };
}

function link(data: Data, borrowed: (game: string) => Bundle): Content {
  const fold = data.folds.all.at(-1);
  if (!fold) throw new BadInput('the content needs a fold');
  const apart = linkGames(data, fold, borrowed);
  const own = linkArenaContent(language, data);
  const arena = joined([apart.xenocore, apart.spelltanks, apart.stillshot, apart.getwithit, own]);
  const { crawler, xenocore, spelltanks, stillshot, getwithit } = inOneArena(apart, arena, fold);

  const hero = namedBy(fold, arena.bodies, fold.hero);
  const relics = data.relics.map((relic) => withTraits(language, 'relics', relic));
  const passives = crawler.passives.map(asHoldable);
  const portals = new Catalogue('portals', portalsWith(xenocore.elements.all));
  const places = new Catalogue('places', placesIn(apart));
  const shafts = linkShafts(data, apart);
  const layouts = new Set(places.all.flatMap(({ layouts }) => [...layouts.fight, ...layouts.boss]));
  const holdables = new Catalogue<Holdable<Cue>>('things that can be held', [
    ...[relics, passives, xenocore.upgrades, spelltanks.fittings, stillshot.holdables].flatMap(
      ({ all }) => all as Holdable<Cue>[],
    ),
    ...spelltanks.spells,
  ]);
  const content: Content = {
    ...arena,
    ...{ fold, hero, relics, passives, portals, places, holdables, xenocore, spelltanks, stillshot },
    crawler: { ...crawler, portals },
    getwithit: { ...getwithit, ...shafts, knight: hero },
    guns: spelltanks.guns,
    floors: fold.floors.map((id) => namedBy(fold, data.floors, id)),
    bosses: data.bosses,
    shafts: shafts.levels,
    layouts: new Catalogue('layouts', [...layouts, linkLayout({ ...BOARD_LAYOUT })]),
  };
  checkWinnable(
    [hero],
    data.enemies.all.map(({ id }) => arena.bodies.get(id)),
  );
  checkCourse(content);
  return content;
}

export const contentModel = defineContent({
  game: 'fold',
  kinds,
  packs: PACKS,
  lenders: LENDERS,
  shippedHashes,
  link,
  check: (content) => checkEffects(content, [...content.holdables.all, ...content.xenocore.hardships.all]),
  review,
});

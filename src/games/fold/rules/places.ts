// Where fights are held: each game's regions, dungeons and chapters, in one shape.

import { linkLayout, savedAsId } from '../../../engine/arena/content.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import type * as spelltanks from '../../spelltanks/rules/public.ts';
import type * as stillshot from '../../stillshot/rules/public.ts';
import type * as xenocore from '../../xenocore/rules/public.ts';
import type { Games, Place } from './content-types.ts';

const MOST_OF_A_TANK = 3;

function rifts({ regions, layouts, bodies }: xenocore.Content): Place[] {
  return regions.map(({ id, name, formerIds, look, hazard, roster }) => {
    const usedFor = (use: string) =>
      layouts.all.filter((layout) => layout.region === id && layout.use === use);
    return {
      ...{ id, name, formerIds, look, hazard },
      way: 'rift',
      layouts: { fight: usedFor('fight'), boss: usedFor('boss') },
      roster: roster.map((recruit) => ({ ...recruit, type: bodies.get(recruit.enemy) })),
    };
  });
}

function circles({ dungeons, layouts }: spelltanks.Content): Place[] {
  return dungeons.map(({ id, name, formerIds, look, hazard, presets }) => {
    const usedFor = (use: string) =>
      layouts.all.filter((layout) => layout.dungeon === id && layout.use === use);
    return {
      ...{ id, name, formerIds, look },
      way: 'circle',
      hazard: hazard.id,
      layouts: { fight: usedFor('circle'), boss: usedFor('boss') },
      roster: presets.map(({ body }) => ({ type: body, threat: 1, weight: 1, mostInWave: MOST_OF_A_TANK })),
    };
  });
}

/** A quarter turn clockwise, so that its entrance is on the left. */
function onItsSide({ id, name, formerIds, rows }: Layout): Layout {
  const [top = ''] = rows;
  const turned = [...top].map((_, column) => rows.reduce((row, marks) => marks.charAt(column) + row, ''));
  return linkLayout({ id, name, formerIds, rows: turned });
}

function gauntlets({ chapters, layouts, economy }: stillshot.Content): Place[] {
  const turned = layouts.map(onItsSide);
  const laidDown = (upright: readonly Layout[]) => upright.map(({ id }) => turned.get(id));
  return chapters.map(({ id, name, formerIds, look, roster, layouts: { fight, boss } }) => ({
    ...{ id, name, formerIds, look, roster },
    way: 'gauntlet',
    hazard: economy.spikes.id,
    layouts: { fight: laidDown(fight), boss: laidDown(boss) },
  }));
}

export function placesIn(games: Games): Place[] {
  return [...rifts(games.xenocore), ...circles(games.spelltanks), ...gauntlets(games.stillshot)].map(
    savedAsId,
  );
}

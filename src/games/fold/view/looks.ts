// Every game's looks, as one set.

import { debris, type Looks, motes } from '../../../stage/arena/looks.ts';
import { arenaSounds } from '../../../stage/arena/sounds.ts';
import { DANGER, GOLD } from '../../../stage/colours.ts';
import * as spelltanks from '../../spelltanks/view/public.ts';
import * as stillshot from '../../stillshot/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import type { Content } from '../rules/content-types.ts';
import type { FightWay } from '../rules/tuning.ts';
import { palette } from './palette.ts';

/** Where two games have a look of one name, the room's own game has the last word, except on the gun's shots. */
export function looksIn(content: Content, way: FightWay): Looks {
  const games = {
    gauntlet: stillshot.looksFor(0),
    rift: xenocore.LOOKS,
    circle: spelltanks.looksOf(content.spelltanks),
  };
  const { gauntlet, rift, circle } = games;
  const own = games[way];
  const paper = content.bodies.all
    .filter(({ id }) => id.startsWith('fold:'))
    .map(({ sprite }) => [sprite, palette.paper]);
  return {
    statuses: {
      ...{ ...gauntlet.statuses, ...rift.statuses, ...circle.statuses, ...own.statuses },
      boon: { colour: GOLD, motes: motes('twinkle', 'rise', 2, 0.1, GOLD) },
    },
    // Spelltanks' wall of crystal shares its sprite's name with an alien.
    zones: {
      ...gauntlet.zones,
      ...rift.zones,
      ...circle.zones,
      ...own.zones,
      ...(way === 'rift' && { crystal: rift.zones.geode }),
    },
    shots: { ...gauntlet.shots, ...rift.shots, ...circle.shots },
    strikes: {
      ...{ ...gauntlet.strikes, ...rift.strikes, ...circle.strikes, ...own.strikes },
      crease: {
        colour: DANGER,
        debris: debris('chip', 0.16, palette.paper, palette.vermilion),
        sound: arenaSounds.beam,
        shake: 3,
      },
    },
    pickups: { ...rift.pickups, coin: gauntlet.pickups.coin },
    notableDamage: rift.notableDamage,
    tagColours: new Map([gauntlet, circle, rift].flatMap(({ tagColours }) => [...tagColours])),
    sprites: own.sprites,
    gore: { ...circle.gore, ...own.gore, ...Object.fromEntries(paper) },
  };
}

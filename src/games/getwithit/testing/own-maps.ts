// The game's own levels are Tiled maps, read as a player's are. It is done ahead of time, to spare each start.

import belfry from '../content/levels/belfry.tmj?raw';
import cistern from '../content/levels/cistern.tmj?raw';
import foundry from '../content/levels/foundry.tmj?raw';
import gatehouse from '../content/levels/gatehouse.tmj?raw';
import ossuary from '../content/levels/ossuary.tmj?raw';
import well from '../content/levels/well.tmj?raw';
import { readMap } from '../rules/maps/read-map.ts';

/** In the order that they are played. */
export const MAPS = Object.entries({ gatehouse, cistern, well, ossuary, foundry, belfry }).map(
  ([name, text]) => ({ name: `${name}.tmj`, text }),
);

/** What `content/levels.json` should hold. */
export function levelPackText(): string {
  return `{"levels":[\n${MAPS.map((map) => JSON.stringify(readMap(map).level)).join(',\n')}\n]}\n`;
}

import type { PackSource } from '../../engine/core/content.ts';
import { extentOf } from '../../games/getwithit/rules/maps/check-level.ts';
import { readMap } from '../../games/getwithit/rules/maps/read-map.ts';
import type { Report } from './check-report.ts';

export { MAX_MAP_BYTES } from '../../games/getwithit/rules/maps/read-map.ts';

/** Whatever Tiled saves is taken for a map, as is a picture, since the map reader can tell what those are. */
export function looksLikeMap({ name, text }: PackSource): boolean {
  const hasTiledField =
    /"(layers|tiledversion|tilecount|propertyTypes|maps)"\s*:|"type"\s*:\s*"(map|template)"/;
  return /\.(tmj|tmx|tsj|tsx|png|jpe?g|svg)$/i.test(name) || hasTiledField.test(text);
}

export function checkMap(source: PackSource): Report {
  const { level, warnings } = readMap(source);
  const { left, top, right, bottom } = extentOf(level);
  const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
  const { id, name, scenery, parSeconds = null } = level;
  const par = parSeconds === null ? 'no par' : `par ${parSeconds} s`;
  const countOf = (ids: string[], kind: string) => ids.filter((each) => each === `getwithit:${kind}`).length;
  const traps = level.traps.map(({ trap }) => trap);
  const enemies = level.enemies.map(({ enemy }) => enemy);
  const counts = {
    rock: level.rocks.length,
    spikes: countOf(traps, 'spikes'),
    'rusted-spikes': countOf(traps, 'rusted-spikes'),
    goblin: countOf(enemies, 'goblin'),
    demon: countOf(enemies, 'demon'),
    coin: level.coins.length,
    checkpoint: level.checkpoints.length,
    dialogue: level.dialogues.length,
    mover: level.movers.length,
    crumbling: level.crumbling.length,
    lesson: level.lessons.length,
    prop: level.props.length,
    waypoint: level.route.length,
  };
  const held = Object.entries(counts).filter(([, count]) => count > 0);
  return {
    kind: 'map',
    game: 'getwithit',
    headline: `the GetWithIt! map "${name}", ${width} by ${height} m, ${scenery}, ${par}`,
    details: [held.map(([what, count]) => `${what} ${count}`).join(', ')],
    facts: { id, name, scenery, parSeconds, width, height, counts },
    warnings,
  };
}

import type { PackSource } from '../../engine/core/content.ts';
import { extentOf } from '../../games/getwithit/rules/maps/check-level.ts';
import { MAX_MAP_BYTES, readMap } from '../../games/getwithit/rules/maps/read-map.ts';
import type { Checker, Report } from './check-report.ts';

function check(source: PackSource): Report {
  const { level, warnings } = readMap(source);
  const { left, top, right, bottom } = extentOf(level);
  const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
  const { id, name, scenery, parSeconds = null } = level;
  const par = parSeconds === null ? 'no par' : `par ${parSeconds} s`;
  const countOf = (ids: string[], kind: string) => ids.filter((each) => each === `getwithit:${kind}`).length;
  const traps = level.traps.map(({ trap }) => trap);
  const enemies = level.enemies.map(({ enemy }) => enemy);
  return {
    kind: 'map',
    game: 'getwithit',
    headline: `the GetWithIt! map "${name}", ${width} by ${height} m, ${scenery}, ${par}`,
    facts: { id, name, scenery, parSeconds, width, height },
    counts: {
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
    },
    warnings,
  };
}

export const mapChecker: Checker = { maxBytes: MAX_MAP_BYTES, check };

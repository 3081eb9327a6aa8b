// What a run counts on, beyond each entry's own schema.

import { namedBy } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import { BadEntry } from '../../../engine/content/problems.ts';
import type { Phase } from './content-schema.ts';
import type { Content } from './content-types.ts';
import { FIGHT_WAYS, type FightWay } from './tuning.ts';

function checkPlace({ places }: Content, owner: Entry, way: FightWay, id: string): void {
  if (namedBy(owner, places, id).way !== way)
    throw new BadEntry(owner, `in "${owner.id}": "${id}" is no place for a ${way}`);
}

function checkPhase(content: Content, boss: Entry, phase: Phase): void {
  const refuse = (why: string) => new BadEntry(boss, `in "${boss.id}": ${why}`, ['phases']);
  if (phase.way === 'board') {
    for (const { piece } of phase.pieces) namedBy(boss, content.crawler.enemies, piece);
  } else if (phase.way === 'shaft') {
    const { enemies } = namedBy(boss, content.shafts, phase.shaft);
    if (!enemies.some(({ enemy }) => content.bodies.get(enemy).boss))
      throw refuse(`"${phase.shaft}" holds no boss`);
  } else {
    checkPlace(content, boss, phase.way, phase.place);
    if (!namedBy(boss, content.bodies, phase.enemy).boss) throw refuse(`"${phase.enemy}" is no boss`);
    if (phase.hasCircle && phase.way !== 'circle') throw refuse(`a ${phase.way} has no circle`);
  }
}

export function checkCourse(content: Content): void {
  for (const boss of content.bosses.all) for (const phase of boss.phases) checkPhase(content, boss, phase);
  content.floors.forEach((floor, index) => {
    for (const way of FIGHT_WAYS) checkPlace(content, floor, way, floor[way].place);
    for (const id of floor.bosses) namedBy(floor, content.bosses, id);
    if (
      floor.portals.includes('shaft') &&
      !content.shafts.all.some(({ fromFloor }) => fromFloor <= index + 1)
    )
      throw new BadEntry(floor, `the floor "${floor.id}" needs a shaft`, ['portals']);
  });
}

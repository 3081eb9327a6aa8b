// What a seed decides by itself: each floor's board, its portals, its shaft and its boss.

import { openStream, pickOne, pickWeighted, rollIn } from '../../../engine/core/random.ts';
import { type Board, generateRoom, newBoard, type Thing } from '../../crawler/rules/public.ts';
import { drawElements } from '../../xenocore/rules/public.ts';
import type { Boss, Floor, Phase } from './content-schema.ts';
import type { Content, Portal, Shaft } from './content-types.ts';
import type { Journey } from './state.ts';
import { FIGHT_WAYS } from './tuning.ts';

type Run = Pick<Journey, 'seed' | 'floor'>;

/** A gun has one projectile at its head and many slots, so a circle gives this many spells for each projectile. */
const SPELLS_TO_A_PROJECTILE = 3;

export function floorOf({ floors }: Content, { floor }: Pick<Run, 'floor'>): Floor {
  const found = floors[floor - 1];
  if (!found) throw new RangeError(`there is no floor ${floor}`);
  return found;
}

export function bossOf(content: Content, run: Run): Boss {
  return content.bosses.get(pickOne(openStream(run.seed, 'boss', run.floor), floorOf(content, run).bosses));
}

export function phaseOf(content: Content, run: Run, index: number): Phase {
  const phase = bossOf(content, run).phases[index];
  if (!phase) throw new RangeError(`the boss has no phase ${index}`);
  return phase;
}

/** One of those that begin latest, without beginning after this floor. */
export function shaftOf({ shafts }: Content, { seed, floor }: Run, tile: number): Shaft {
  const open = shafts.all.filter(({ fromFloor }) => fromFloor <= floor);
  const latest = Math.max(...open.map(({ fromFloor }) => fromFloor));
  return pickOne(
    openStream(seed, 'shaft', floor, tile),
    open.filter(({ fromFloor }) => fromFloor === latest),
  );
}

function portalsOf(content: Content, run: Run): Thing[] {
  const { portals, morePortals, danger } = floorOf(content, run);
  const stream = openStream(run.seed, 'portals', run.floor);
  const elements = drawElements(content.xenocore, run.seed);
  const weightOf = (portal: Portal) => {
    if (portal.way === 'rift') return Number(!portal.element || elements.includes(portal.element));
    return portal.way === 'circle' && portal.part === 'spell' ? SPELLS_TO_A_PROJECTILE : 1;
  };
  return [...portals, ...Array.from({ length: morePortals }, () => pickOne(stream, FIGHT_WAYS))].map(
    (way) => {
      const { id } = pickWeighted(
        stream,
        content.portals.all.filter((portal) => portal.way === way),
        weightOf,
      );
      return { kind: 'portal', id, value: rollIn(stream, danger) };
    },
  );
}

function boardWith(content: Content, run: Run, name: string, restock: (things: Thing[]) => Thing[]): Board {
  const seed = `${run.seed} ${name} ${run.floor}`;
  const { room } = floorOf(content, run);
  return newBoard(seed, room, generateRoom(content.crawler, seed, room, restock), false);
}

/** Past this many things, a board's portals and mines could leave no fair way round. */
const MOST_THINGS = 20;

export function boardOf(content: Content, run: Run): Board {
  return boardWith(content, run, 'floor', (things) =>
    [...portalsOf(content, run), ...things].slice(0, MOST_THINGS),
  );
}

export function boardOfBoss(content: Content, run: Run, { pieces }: Extract<Phase, { way: 'board' }>): Board {
  const court = pieces.map(
    ({ piece, value }): Thing => ({
      kind: 'enemy',
      id: content.crawler.enemies.get(piece).id,
      value,
      worth: value,
    }),
  );
  return boardWith(content, run, 'boss', (things) =>
    [...court, ...things.filter(({ kind }) => kind !== 'enemy')].slice(0, MOST_THINGS),
  );
}

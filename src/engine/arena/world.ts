import { rollPercent } from '../core/random.ts';
import { RuleQueue } from '../effects/queue.ts';
import type { ArenaEvent } from './events.ts';
import { Grid } from './grid.ts';
import { HIT_CELL, HIT_PAD, SEEK_CELL } from './shot-hits.ts';
import type { Arena, ArenaContent, Body, Cue, Grids, World } from './state.ts';
import { casterStat } from './stats.ts';

function ignoreEvent(): void {}

class PlayedArena implements World {
  readonly arena: Arena;
  readonly content: ArenaContent;
  readonly queue = new RuleQueue<Cue>();
  readonly grids: Grids;
  readonly liveShots: World['liveShots'] = [0, 0, 0];
  readonly zoneStats: World['zoneStats'];
  emit: (event: ArenaEvent) => void = ignoreEvent;

  constructor(content: ArenaContent, arena: Arena) {
    this.arena = arena;
    this.content = content;
    const { terrain } = arena.layout;
    const hitGrid = () => new Grid<Body>(terrain, HIT_CELL, HIT_PAD);
    const seekGrid = () => new Grid<Body>(terrain, SEEK_CELL);
    this.grids = { hit: [hitGrid(), hitGrid()], seek: [seekGrid(), seekGrid()] };
    this.zoneStats = new Set(content.zones.all.flatMap(({ traits }) => [...traits.modifiers.keys()]));
    for (const { team } of arena.shots) this.liveShots[team]++;
  }

  get tick(): number {
    return this.arena.tick;
  }

  rolls({ origin }: Cue, percent: number): boolean {
    return rollPercent(this.arena.luck, casterStat(this, origin, 'luck', percent));
  }
}

const worlds = new WeakMap<Arena, World>();

/** An arena with what playing it needs. Leave `emit` out when only reading, as a view or a bot does. */
export function worldOf(content: ArenaContent, arena: Arena, emit?: (event: ArenaEvent) => void): World {
  let world = worlds.get(arena);
  if (!world) {
    world = new PlayedArena(content, arena);
    worlds.set(arena, world);
  }
  if (emit) world.emit = emit;
  return world;
}

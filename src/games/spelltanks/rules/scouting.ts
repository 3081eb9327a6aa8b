import type { Scouting } from '../../../engine/content/review.ts';
import type { Content } from './content-types.ts';
import { forgeOffer } from './fixtures.ts';
import { dungeonAt, planDungeon } from './map.ts';

/** A dungeon's rooms lie no more doors than this from its first. */
const FURTHEST = 8;

export const scouting: Scouting<Content> = [
  {
    kinds: ['projectiles', 'spells', 'enemies', 'layouts'],
    steps: ({ dungeons }) => dungeons.length * FURTHEST,
    sightsAt(content, seed, step) {
      const level = Math.floor((step - 1) / FURTHEST);
      const doors = step - level * FURTHEST;
      return planDungeon(content, seed, level).flatMap(({ kind, distance, layout, presets }, at) => {
        if (distance !== doors) return [];
        const where = `a ${kind} room ${doors} ${doors === 1 ? 'door' : 'doors'} into ${dungeonAt(content, level).name}`;
        const offered = kind === 'forge' ? forgeOffer(content, { seed, level, at }) : [];
        return [layout, ...presets.slice(0, 1), ...offered].map(({ id }) => ({ id, where }));
      });
    },
  },
];

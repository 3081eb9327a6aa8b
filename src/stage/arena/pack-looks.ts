import type { Atlas } from '../atlas.ts';
import type { Looks, LookTable } from './looks.ts';

/** A picture that fills its box is drawn at twice the size that it hits, as the games' own shots are. */
const SHOT_DRAWN_RADIUS = 32;
const DECAL_SCALE = 0.45;
const MISSILE_SCALE = 0.45;

/** Each of a pack's pictures is also a look: the plain one, showing that picture. */
export function withPackLooks(looks: Looks, atlas: Atlas): Looks {
  function widened<Look>(
    table: LookTable<Look>,
    showing: (sprite: string) => Partial<Look>,
  ): LookTable<Look> {
    const own = atlas.packSprites.map((name) => [
      name,
      { ...table.plain, ...showing(atlas.pick(name) ?? name) },
    ]);
    return { ...Object.fromEntries(own), ...table };
  }
  return {
    ...looks,
    shots: widened(looks.shots, (sprite) => ({
      sprite,
      drawnRadius: SHOT_DRAWN_RADIUS,
      hostileOutline: true,
    })),
    statuses: widened(looks.statuses, (glyph) => ({ glyph })),
    zones: widened(looks.zones, (sprite) => ({ decal: { sprite, scale: DECAL_SCALE } })),
    strikes: widened(looks.strikes, (sprite) => ({
      missile: { sprite, scale: MISSILE_SCALE, path: 'falls' },
    })),
  };
}

import { Atlas } from '../../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../../stage/baked-pictures.ts';
import { oval, rounded, star } from '../../../../stage/brush.ts';
import { CREAM, DANGER, faded, GOLD, INK, light, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { COMMON_SHAPES } from '../../../../stage/shapes.ts';
import type { Painter } from '../../../../stage/sheet.ts';
import { iconAddress } from '../../../../ui/Icon.tsx';
import { contentModel } from '../../rules/content.ts';
import { art } from '../art.ts';

const TILE_FACE = { x: -44, y: -44, width: 88, height: 84 };

/** Each kind of number has a shape of its own as well as a colour. */
function badge(shape: Path2D, colour: string): Painter {
  return (brush) => {
    brush.stroke(shape, INK, 17);
    brush.fill(shape, colour);
  };
}

function tileOutline(colour: string, opacity: number): Painter {
  return (brush) => {
    brush.fill(rounded(TILE_FACE, 11), faded(colour, opacity));
    brush.stroke(rounded(TILE_FACE, 11), light(colour, 0.25), 4.5);
  };
}

function painters(): Record<string, Painter> {
  const plate = rounded({ x: -72, y: -30, width: 144, height: 60 }, 26);
  return {
    ...COMMON_SHAPES,
    'badge-enemy': badge(star(9, 66, 52), '#e8304f'),
    'badge-portal': badge(star(6, 62, 54), '#6a3fd0'),
    'badge-prize': badge(oval(0, 0, 52), CREAM),
    'badge-melee': badge(rounded({ x: -49, y: -49, width: 98, height: 98 }, 20), '#3f7bf0'),
    'badge-ranged': badge(new Path2D('M-56-46H30L66 0L30 46H-56Z'), '#8a4fe0'),
    'badge-potion': badge(oval(0, 0, 52), '#2fae5f'),
    'badge-fireball': badge(star(3, 60, 60), '#e8682f'),
    'badge-gold': badge(oval(0, 0, 52), '#c98a12'),
    'badge-clue': badge(new Path2D('M0-68L68 0L0 68L-68 0Z'), GOLD),
    'plate-free': badge(plate, '#1f8f4a'),
    'plate-cost': badge(plate, '#5e1033'),
    'tile-step': tileOutline('#ffe9a0', 0.2),
    'tile-attack': tileOutline(DANGER, 0.42),
    'tile-suspect'(brush) {
      tileOutline(GOLD, 0.1)(brush);
      brush.context.clip(rounded(TILE_FACE, 11));
      for (let x = -130; x < 50; x += 26) brush.stroke(`M${x} 44l88-88`, faded(INK, 0.3), 10);
    },
    'tile-cursor'(brush) {
      const corners = 'M-46-22V-46H-22M22-46H46V-22M46 22V46H22M-22 46H-46V22';
      brush.stroke(corners, INK, 13);
      brush.stroke(corners, CREAM, 6);
    },
    pointer(brush) {
      brush.fill('M-8-16L13 0L-8 16Z', '#fff3c8');
      brush.stroke('M-8-16L13 0L-8 16Z', faded(INK, 0.6), 3.2);
    },
    reticle(brush) {
      for (const [colour, width] of [
        [INK, 9],
        [PLAYER_SHOT, 4.5],
      ] as const) {
        brush.stroke(oval(0, 0, 50), colour, width);
        brush.stroke('M0-60V-41M0 60V41M-60 0H-41M60 0H41', colour, width);
      }
    },
    footprints(brush) {
      for (const print of [oval(-11, 2, 7, 11), oval(-11, 20, 5), oval(11, -12, 7, 11), oval(11, 6, 5)])
        brush.fill(print, INK);
    },
    stain(brush) {
      const blots = [
        oval(0, 0, 27, 15),
        oval(-22, 8, 13, 8),
        oval(23, -6, 12, 8),
        oval(36, 12, 5, 3),
        oval(-33, -11, 4, 3),
      ];
      for (const blot of blots) brush.fill(blot, INK);
    },
  };
}

async function bake(): Promise<Pictures> {
  const extras = { heart: iconAddress('heart'), skull: iconAddress('skull') };
  const sprites = new Map([...art.shipped, ...Object.entries(extras)]);
  const { enemies } = contentModel.load().content;
  const flashing = ['hero-hurt', ...enemies.all.map(({ sprite }) => sprite)];
  return { atlas: Atlas.of({ art: sprites, flashing, painters: painters() }), scenery: new Map() };
}

const pictures = bakedOnce(bake);

export async function crawlerAtlas(): Promise<Atlas> {
  return (await pictures()).atlas;
}

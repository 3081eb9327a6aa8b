// A crypt: niches stacked with skulls, pillars like spines, and arches of bone onto a green fog.

import { rollPercent } from '../../../../../engine/core/random.ts';
import { archIn } from '../../../../../stage/backdrop/blocks.ts';
import { roundTheWheel, within } from '../../../../../stage/backdrop/shapes.ts';
import { type Box, type Brush, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, INK, mix, shade } from '../../../../../stage/colours.ts';
import {
  centred,
  cutOut,
  fall,
  fillBox,
  paintLamplight,
  paintSurround,
  pointedArch,
  stamp,
} from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintBrick, paintCourses } from '../courses.ts';
import { DISTANCE_PARALLAX, type Place, WALL_PARALLAX } from './place.ts';

const WALL = '#3c4644';
const DRESSED = '#556050';
const BONE = '#88866c';
const HOLLOW = '#1e2230';
const CANDLELIGHT = '#a8cc48';
const HAZE = faded('#2c3630', 0.3);

const SPINES = [60, 440, 860];
const ARCHES = [centred(650, 70, 280, 420), centred(250, 640, 230, 370), centred(1060, 640, 230, 370)];
const NICHES = [
  ...[250, 1060].flatMap((x) => [centred(x, 90, 216, 170), centred(x, 310, 216, 150)]),
  centred(650, 860, 252, 160),
];
const WHEEL = { x: 650, y: 680 };
const CANDLES = [
  { x: 190, y: 262 },
  { x: 1120, y: 262 },
  { x: 540, y: 492 },
  { x: 760, y: 492 },
  { x: 650, y: 1022 },
  { x: 180, y: 1012 },
];
const CANDLE_SCALE = 0.6;

/** About 34 units across, round the origin. */
function paintSkull(brush: Brush, colour: string, hollow: string): void {
  const shape = 'M-16 0C-17-22 17-22 16 0Q16 8 10 10V17H-10V10Q-16 8-16 0Z';
  brush.stroke(shape, hollow, 4);
  brush.fill(shape, shade(colour, 0.25));
  brush.fill(oval(-2, -4, 13, 12), colour);
  for (const x of [-6.5, 6.5]) brush.fill(oval(x, 0, 4.4, 4.8), hollow);
  brush.stroke('M0 6v2M-4 13v4M4 13v4', hollow, 2);
}

function paintBone(brush: Brush, length: number, colour: string): void {
  const knuckles = `M0-4h.1M0 4h.1M${length}-4h.1M${length} 4h.1`;
  for (const [paint, swell] of [
    [HOLLOW, 4],
    [colour, 0],
  ] as const) {
    brush.stroke(`M0 0H${length}`, paint, 7 + swell);
    brush.stroke(knuckles, paint, 9 + swell);
  }
}

/** Terraces of graves, each fading into the fog that lies on the next. */
function paintGraves({ brush, stream, area }: Sheet): void {
  const [fog, earth] = ['#869468', '#4a5c50'];
  const terrace = area.height / 4;
  brush.fill(rounded(area, 0), fog);
  for (let ground = terrace * 0.55; ground < area.height; ground += terrace) {
    for (const [rise, colour, size] of [
      [34, mix(fog, earth, 0.45), 0.7],
      [0, earth, 1],
    ] as const) {
      const y = ground - rise;
      fillBox(
        brush,
        0,
        y,
        area.width,
        terrace * 0.45,
        fall(brush, y, y + terrace * 0.45, [colour, faded(colour, 0)]),
      );
      for (let x = 30; x < area.width - 30; x += scatter(stream, 44, 90)) {
        brush.at(
          { x, y: y + 3, turn: scatter(stream, -0.14, 0.14), scale: size * scatter(stream, 0.7, 1.25) },
          () => {
            if (rollPercent(stream, 20))
              brush.stroke('M0 0Q-6-30 2-66M-2-28Q-18-34-22-54M0-42Q14-44 20-62', colour, 5);
            else if (rollPercent(stream, 45))
              brush.fill('M-4 0V-32H-15V-40H-4V-54H4V-40H15V-32H4V0Z', colour);
            else brush.fill(archIn(centred(0, -36, 28, 36)), colour);
          },
        );
      }
    }
  }
}

function paintNiche({ brush, stream }: Sheet, niche: Box): void {
  const opening = archIn(niche);
  paintSurround(brush, opening, DRESSED, 13);
  brush.fill(opening, HOLLOW);
  within(brush, opening, () => {
    for (let row = 0, y = niche.y + niche.height - 17; y > niche.y + 40; row++, y -= 31) {
      for (let x = niche.x + (row % 2 ? 0 : 18); x <= niche.x + niche.width; x += 36) {
        const colour = mix(BONE, HOLLOW, row * 0.12 + scatter(stream, 0, 0.2));
        if (row > 2 && rollPercent(stream, 35)) continue;
        brush.at({ x, y, turn: scatter(stream, -0.2, 0.2) }, () => paintSkull(brush, colour, HOLLOW));
      }
    }
    brush.at({ x: 5, y: 6 }, () =>
      brush.stroke(archIn({ ...niche, height: niche.height + 30 }), faded(INK, 0.35), 22),
    );
  });
}

function paintSpine({ brush, area }: Sheet, x: number): void {
  fillBox(brush, x - 26, 0, 66, area.height, faded(INK, 0.3));
  const height = area.height / 24;
  for (let y = -height; y <= area.height; y += height) {
    brush.at({ x, y }, () => {
      const vertebra = 'M-24 2Q0-4 24 2L22 13C44 10 44 32 22 29L25 40Q0 46-25 40L-22 29C-44 32-44 10-22 13Z';
      brush.stroke(vertebra, HOLLOW, 5);
      brush.fill(vertebra, shade(mix(BONE, WALL, 0.35), 0.25));
      within(brush, new Path2D(vertebra), () =>
        brush.at({ x: -7, y: -5 }, () => brush.fill(vertebra, mix(BONE, WALL, 0.35))),
      );
    });
  }
}

/** Its jambs are stacks of bones, knuckles outward: anything pointed would be taken for spikes. */
function paintBoneArch({ brush, stream }: Sheet, arch: Box): void {
  const { x, y, width, height } = arch;
  cutOut(brush, pointedArch(arch), HOLLOW);
  within(brush, pointedArch(arch), () => {
    for (let top = y + height - 8; top > y + width * 0.4; top -= 17) {
      for (const jamb of [x, x + width]) {
        const spot = { x: jamb - 28 + scatter(stream, -6, 6), y: top, turn: scatter(stream, -0.1, 0.1) };
        brush.at(spot, () => paintBone(brush, 56, mix(BONE, WALL, scatter(stream, 0.3, 0.55))));
      }
    }
  });
  brush.stroke(pointedArch(arch), HOLLOW, 5);
  brush.at({ x: x + width / 2, y: y + 4, scale: 1.9 }, () => paintSkull(brush, mix(BONE, WALL, 0.3), HOLLOW));
}

function paintCrypt(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  paintCourses(brush, stream, area, {
    course: 45,
    length: 96,
    colour: WALL,
    joints: 0.42,
    stone: paintBrick,
  });
  for (const arch of ARCHES) paintSurround(brush, pointedArch(arch), DRESSED, 20);
  for (const niche of NICHES) paintNiche(sheet, niche);
  for (const x of SPINES) paintSpine(sheet, x);
  brush.at(WHEEL, () => {
    paintSurround(brush, oval(0, 0, 104), DRESSED, 12);
    brush.fill(oval(0, 0, 104), mix(HOLLOW, WALL, 0.3));
    roundTheWheel(brush, 14, () => brush.at({ x: 42 }, () => paintBone(brush, 50, mix(BONE, WALL, 0.25))));
    brush.at({ scale: 1.7 }, () => paintSkull(brush, BONE, HOLLOW));
  });
  paintLamplight(
    sheet,
    '#b8b4d0',
    CANDLES.map(({ x, y }) => ({ x, y: y - 46, colour: CANDLELIGHT, radius: 150 })),
  );
  for (const arch of ARCHES) paintBoneArch(sheet, arch);
  stamp(sheet, 'candles', CANDLES, CANDLE_SCALE, HAZE);
}

export const OSSUARY: Place = {
  layers: [
    { width: 900, height: 720, parallax: DISTANCE_PARALLAX, paint: paintGraves },
    {
      width: 1200,
      height: 1080,
      parallax: WALL_PARALLAX,
      paint: paintCrypt,
      ornaments: CANDLES.map(({ x, y }) => ({
        picture: 'flame-pale',
        x: x - 1,
        y: y - 76 * CANDLE_SCALE,
        scale: 0.24,
        motion: 'flicker',
      })),
    },
  ],
  stamps: ['candles'],
  stonework: { course: 42, length: 84, stone: paintBrick, rounding: 8, isRiveted: false, sprig: 'none' },
  dressing: { floor: ['bones', 'gravestone', 'candles', 'urn'], ceiling: ['cobweb', 'cobweb', 'chain'] },
  strand: 'chain',
  wind: { x: -9, y: -4 },
};

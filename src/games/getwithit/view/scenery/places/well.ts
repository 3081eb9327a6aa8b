// The lining of an old well, split by roots and crystal, and broken through to a glowing cavern.

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { blob, polygon, within } from '../../../../../stage/backdrop/shapes.ts';
import { type Brush, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../../stage/colours.ts';
import { cutOut, fall, paintLamplight, paintTube, stamp } from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintStars } from '../backdrop/sky.ts';
import { paintCobble, paintCourses } from '../courses.ts';
import { DISTANCE_PARALLAX, type Place, WALL_PARALLAX } from './place.ts';

const WALL = '#493d78';
const ROOT = '#54386a';
const RIM = '#20164a';
const AMETHYST = '#a06cf0';
const SAPPHIRE = '#5c9ae8';

const BREACHES = [
  { x: 330, y: 270, across: 175, down: 205 },
  { x: 985, y: 330, across: 150, down: 190 },
  { x: 640, y: 880, across: 215, down: 190 },
];
const CLUSTERS = [
  { x: 655, y: 250, turn: 0.15, scale: 0.9, colour: AMETHYST },
  { x: 200, y: 455, turn: 0.6, scale: 0.7, colour: SAPPHIRE },
  { x: 1095, y: 170, turn: -2.4, scale: 0.65, colour: AMETHYST },
  { x: 240, y: 900, turn: -0.3, scale: 1, colour: AMETHYST },
  { x: 1010, y: 800, turn: 0.4, scale: 0.8, colour: SAPPHIRE },
  { x: 780, y: 1040, turn: -0.6, scale: 0.7, colour: AMETHYST },
];
const TAPROOTS = [
  { x: 80, swing: 34, width: 40 },
  { x: 118, swing: -44, width: 17 },
  { x: 555, swing: -26, width: 22 },
  { x: 1190, swing: 30, width: 28 },
];
const ROPE_X = 775;

/** Blunt and chunky, so that it is not taken for spikes. */
function paintCrystals(brush: Brush, colour: string, edge: string): void {
  const prisms = [
    { x: -22, turn: -0.95, scale: 0.5 },
    { x: 24, turn: 0.9, scale: 0.55 },
    { x: -12, turn: -0.45, scale: 0.8 },
    { x: 14, turn: 0.42, scale: 0.7 },
    { x: 0, turn: 0, scale: 1.1 },
  ];
  for (const prism of prisms) {
    brush.at(prism, () => {
      const outline = 'M-13 0L-21-84L-9-102H9L21-84L13 0Z';
      brush.fill(outline, colour);
      brush.fill('M5 0L8-82L21-84L13 0Z', shade(colour, 0.28));
      brush.fill('M-21-84L-9-102H9L8-82L-8-80L-5 0H-13Z', light(colour, 0.22));
      brush.stroke(outline, edge, 3);
    });
  }
}

/** Columns of dripstone, pinched at the waist, with crystals growing from their sides. */
function paintDripstones({ brush, stream, area }: Sheet, count: number, girth: number, colour: string): void {
  const steps = 48;
  for (let column = 0; column < count; column++) {
    const x = ((column + scatter(stream, 0.45, 0.55)) * area.width) / count;
    const phase = scatter(stream, 0, Math.PI * 2);
    const rim = (step: number, side: number): Point => {
      const angle = (step / steps) * Math.PI * 2 + phase;
      const half = girth * (0.6 + 0.4 * Math.sin(2 * angle) + 0.08 * Math.sin(9 * angle + side));
      return { x: x + side * half, y: (step / steps) * area.height };
    };
    for (let step = 6, side = column % 2 ? 1 : -1; step < steps - 5; step += 9, side = -side) {
      const root = rim(step + scatter(stream, -1, 2), side);
      const scale = (girth / 130) * scatter(stream, 0.7, 1.2);
      brush.at({ x: root.x - side * 8, y: root.y, turn: side * scatter(stream, 0.7, 1.3), scale }, () => {
        const crystal = mix(colour, side > 0 ? '#f0a8ff' : '#a8d8ff', 0.6);
        brush.glow(0, -40, 130, crystal, 0.6);
        paintCrystals(brush, crystal, mix(crystal, colour, 0.5));
      });
    }
    const flank = (side: number) => Array.from({ length: steps + 1 }, (_, step) => rim(step, side));
    brush.fill(polygon([...flank(-1), ...flank(1).reverse()]), colour);
    brush.fill(polygon([...flank(-1), ...flank(-0.55).reverse()]), light(colour, 0.06));
  }
}

function paintCavern(sheet: Sheet): void {
  const { brush, area } = sheet;
  brush.fill(rounded(area, 0), fall(brush, 0, area.height, ['#6444b4', '#8858cc', '#9c68d4', '#6444b4']));
  paintDripstones(sheet, 7, 34, '#7450c0');
  paintStars(sheet, 70, area.height, '#e8d0ff');
  paintDripstones(sheet, 4, 56, '#56399e');
}

function paintTaproot({ brush, stream, area }: Sheet, { x, swing, width }: (typeof TAPROOTS)[number]): void {
  const spotAt = (y: number): Point => {
    const angle = (y / area.height) * Math.PI * 2;
    return { x: x + swing * (Math.sin(2 * angle + x) + 0.35 * Math.sin(5 * angle)), y };
  };
  for (let y = 60, side = 1; y < area.height - 200; y += scatter(stream, 120, 220), side = -side) {
    const from = spotAt(y);
    const reach = side * scatter(stream, 14, 24);
    const rootlet = `M${from.x} ${y}q${reach * 2} 10 ${reach * 2.2} 50t${reach} ${scatter(stream, 50, 110)}`;
    paintTube(brush, rootlet, 3 + width * 0.14, ROOT);
  }
  const trunk = new Path2D();
  for (let y = -60; y <= area.height + 60; y += 12) trunk.lineTo(spotAt(y).x, y);
  brush.at({ x: 10 }, () => brush.stroke(trunk, faded(INK, 0.25), width + 8));
  paintTube(brush, trunk, width, ROOT);
  for (let y = 20; y < area.height - 50; y += scatter(stream, 30, 60)) {
    const [from, to, aside] = [spotAt(y), spotAt(y + 26), scatter(stream, -0.25, 0.3) * width];
    brush.stroke(`M${from.x + aside} ${y}L${to.x + aside} ${to.y}`, mix(ROOT, INK, 0.45), 2);
  }
}

/** A ragged hole, with loosened stones round its lip. */
function paintBreach({ brush, stream }: Sheet, breach: (typeof BREACHES)[number]): void {
  const hole = blob(stream, breach, breach.across, breach.down);
  brush.stroke(hole, faded(INK, 0.3), 44);
  cutOut(brush, hole, RIM);
  within(brush, hole, () => brush.at({ x: 8, y: 10 }, () => brush.stroke(hole, '#32246a', 34)));
  const { context } = brush;
  const { a: pixelsToUnit } = context.getTransform();
  for (let angle = 0; angle < Math.PI * 2; angle += scatter(stream, 0.13, 0.22)) {
    const spot = { x: breach.x, y: breach.y };
    while (context.isPointInPath(hole, spot.x * pixelsToUnit, spot.y * pixelsToUnit)) {
      spot.x += 6 * Math.cos(angle);
      spot.y += 6 * Math.sin(angle);
    }
    const [width, height] = [scatter(stream, 40, 62), scatter(stream, 28, 38)];
    const stone = { x: -width / 2, y: -height / 2, width, height };
    brush.at({ ...spot, turn: scatter(stream, -0.25, 0.25) }, () => {
      brush.fill(rounded(stone, 13), RIM);
      paintCobble(brush, stream, stone, '#483a86');
    });
  }
}

function paintLining(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  paintCourses(brush, stream, area, {
    course: 40,
    length: 58,
    colour: WALL,
    joints: 0.45,
    stone: paintCobble,
  });
  paintLamplight(
    sheet,
    '#aca4cc',
    CLUSTERS.map(({ x, y, colour }) => ({ x, y: y - 30, colour, radius: 190 })),
  );
  for (const breach of BREACHES) paintBreach(sheet, breach);
  for (const root of TAPROOTS) paintTaproot(sheet, root);
  for (const cluster of CLUSTERS) {
    brush.at(cluster, () => {
      paintCrystals(brush, mix(cluster.colour, WALL, 0.25), mix(cluster.colour, RIM, 0.7));
      for (const x of [-50, 8, -24]) {
        const stone = { x, y: -12, width: 44, height: 30 };
        brush.fill(rounded(stone, 12), RIM);
        paintCobble(brush, stream, stone, mix(WALL, cluster.colour, 0.2));
      }
    });
  }
  paintTube(brush, `M${ROPE_X} -20V${area.height + 20}`, 4, '#7c6484');
  stamp(sheet, 'bucket', [{ x: ROPE_X, y: 620 }], 0.7, faded('#3a2a72', 0.6));
}

export const WELL: Place = {
  layers: [
    { width: 1000, height: 800, parallax: DISTANCE_PARALLAX, paint: paintCavern },
    { width: 1300, height: 1160, parallax: WALL_PARALLAX, paint: paintLining },
  ],
  stamps: ['bucket'],
  stonework: { course: 38, length: 52, stone: paintCobble, rounding: 9, isRiveted: false, sprig: 'caps' },
  dressing: { floor: ['toadstools', 'toadstools', 'bucket', 'rope'], ceiling: ['roots'] },
  strand: 'vine',
  wind: { x: 0, y: -12 },
};

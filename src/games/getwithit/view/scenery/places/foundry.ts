// An ironworks: riveted plate, turning cogs and furnace doors, open to a hall where metal is poured.

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { archIn } from '../../../../../stage/backdrop/blocks.ts';
import { roundTheWheel, within } from '../../../../../stage/backdrop/shapes.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../../stage/colours.ts';
import {
  centred,
  cutOut,
  fall,
  fillBox,
  paintChain,
  paintLamplight,
  paintPipe,
  paintSurround,
  paintTube,
} from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintCourses, paintPlate } from '../courses.ts';
import type { Ornament } from '../props/ornaments.ts';
import { DISTANCE_PARALLAX, type Place, WALL_PARALLAX } from './place.ts';

const PLATE = '#54384a';
const GIRDER = '#43283c';
const COPPER = '#7c4440';
const SOOT = '#26142c';
const EMBER = '#ff6a24';
const MOLTEN = '#ffc060';

const GIRDERS = [40, 680];
const BAYS = [centred(330, 70, 400, 400), centred(1000, 610, 400, 380)];
const FURNACES = [centred(1050, 270, 170, 170), centred(260, 800, 170, 170)];
const GAUGES = [
  { x: 1190, y: 150 },
  { x: 130, y: 640 },
];
const COGS = [
  { x: 830, y: 160, scale: 1.7, motion: 'spin' },
  { x: 812, y: 305, scale: 1.05, motion: 'counterspin' },
  { x: 510, y: 690, scale: 1.7, motion: 'counterspin' },
  { x: 530, y: 835, scale: 1.05, motion: 'spin' },
] as const;

function paintCrucible(brush: Brush, { x, y }: Point, colour: string): void {
  brush.glow(x + 52, y + 190, 150, MOLTEN, 0.5);
  brush.stroke(`M${x + 36} ${y - 10}q16 4 16 40v160`, '#f08a3c', 13);
  brush.stroke(`M${x + 36} ${y - 10}q16 4 16 40v160`, MOLTEN, 6);
  brush.at({ x, y, turn: 0.55 }, () => brush.fill('M-44-36H44L36-26Q40 40 0 40T-36-26Z', colour));
  brush.fill(`M${x} ${y + 186}h104l-12 50h-80Z`, colour);
  brush.stroke(`M${x + 8} ${y + 186}h88`, MOLTEN, 4);
}

function paintCastingHall({ brush, stream, area }: Sheet): void {
  brush.fill(rounded(area, 0), fall(brush, 0, area.height, ['#6c2c44', '#9c443e', '#c4683c', '#6c2c44']));
  for (let x = 14; x < area.width - 60; x += scatter(stream, 80, 130)) {
    const width = scatter(stream, 22, 46);
    const stack = faded('#6c2c44', 0.5);
    fillBox(brush, x, 0, width, area.height, stack);
    for (let y = scatter(stream, 10, 90); y < area.height - 12; y += 130)
      fillBox(brush, x - 4, y, width + 8, 9, stack);
  }
  const iron = '#602a40';
  for (const x of [60, 500]) {
    for (const rail of [x, x + 52]) fillBox(brush, rail - 4, 0, 8, area.height, iron);
    for (let y = 0; y < area.height; y += 60) brush.stroke(`M${x} ${y}l52 60m0-60l-52 60`, iron, 4);
  }
  for (const crucible of [
    { x: 270, y: 220 },
    { x: 680, y: 330 },
  ]) {
    paintChain(brush, { x: crucible.x - 20, y: 0 }, area.height + 30, iron);
    paintCrucible(brush, crucible, iron);
  }
}

function paintRivetLine(brush: Brush, path: Path2D | string, colour: string): void {
  brush.at({}, () => {
    brush.context.setLineDash([0.1, 29.9]);
    brush.stroke(path, colour, 6);
  });
}

function paintGirder({ brush, area }: Sheet, x: number): void {
  fillBox(brush, x - 36, 0, 90, area.height, faded(INK, 0.3));
  fillBox(brush, x - 32, 0, 64, area.height, SOOT);
  for (let y = 0; y < area.height; y += 120) paintTube(brush, `M${x - 22} ${y}l44 60l-44 60`, 8, GIRDER);
  for (const flange of [x - 26, x + 26]) {
    fillBox(brush, flange - 8, 0, 16, area.height, light(GIRDER, 0.08));
    paintRivetLine(brush, `M${flange} 15V${area.height}`, light(GIRDER, 0.22));
  }
}

function paintBay(brush: Brush, bay: Box): void {
  const { x, y, width } = bay;
  const opening = rounded(bay, 46);
  brush.stroke(opening, SOOT, 44);
  brush.stroke(opening, light(GIRDER, 0.06), 36);
  paintRivetLine(brush, rounded(inset(bay, -10), 56), light(GIRDER, 0.25));
  cutOut(brush, opening, SOOT);
  within(brush, opening, () => {
    const braces = `M${x} ${y + 110}l110-110M${x + width} ${y + 110}l-110-110`;
    paintTube(brush, braces, 10, GIRDER);
  });
}

function paintFurnace(brush: Brush, mouth: Box): void {
  const { x, y, width, height } = mouth;
  brush.fill(archIn(mouth), fall(brush, y, y + height, ['#7c2434', '#d8542c', '#f8a848']));
  within(brush, archIn(mouth), () => {
    for (let coal = x; coal <= x + width; coal += 22)
      brush.fill(oval(coal, y + height, 16, 14 + (coal % 3) * 5), '#8c3030');
    for (let bar = x + 21; bar < x + width; bar += 32) fillBox(brush, bar - 5, y, 10, height, SOOT);
    fillBox(brush, x, y + height * 0.45, width, 10, SOOT);
  });
  brush.stroke(archIn(mouth), SOOT, 7);
}

function paintGauge(brush: Brush): void {
  const face = mix(PLATE, '#f0d8c0', 0.4);
  brush.fill(oval(0, 0, 28), face);
  paintTube(brush, oval(0, 0, 30), 6, COPPER);
  roundTheWheel(brush, 10, () => brush.stroke('M18 0h4', shade(face, 0.6), 2));
  brush.stroke('M-3 4L13-14', '#8c2434', 3.5);
}

function paintWorks(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  paintCourses(brush, stream, area, {
    course: 90,
    length: 128,
    colour: PLATE,
    joints: 0.55,
    stone: paintPlate,
  });
  paintPipe(brush, centred(1190, -40, 26, area.height + 80), COPPER);
  paintPipe(brush, centred(130, -40, 18, area.height + 80), COPPER);
  for (const mouth of FURNACES) {
    const middle = mouth.x + mouth.width / 2;
    const flue = `M${middle} ${mouth.y}v-130q0-40 ${middle > 640 ? '40-40h100' : '-40-40h-90'}`;
    paintTube(brush, flue, 44, COPPER);
    paintSurround(brush, archIn(mouth), '#84483f', 30);
  }
  for (const gauge of GAUGES) brush.at(gauge, () => paintGauge(brush));
  for (const x of GIRDERS) paintGirder(sheet, x);
  for (const { x, y, scale } of COGS) brush.fill(oval(x + 6, y + 8, 54 * scale), faded(INK, 0.3));
  const lamps = [...FURNACES, ...BAYS].map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height * 0.7,
    colour: EMBER,
    radius: 170 + width / 2,
  }));
  paintLamplight(sheet, '#aca4c8', lamps);
  for (const mouth of FURNACES) paintFurnace(brush, mouth);
  for (const bay of BAYS) paintBay(brush, bay);
}

export const FOUNDRY: Place = {
  layers: [
    { width: 900, height: 720, parallax: DISTANCE_PARALLAX, paint: paintCastingHall },
    {
      width: 1280,
      height: 1080,
      parallax: WALL_PARALLAX,
      paint: paintWorks,
      ornaments: COGS.map((cog): Ornament => ({ ...cog, picture: 'cog', haze: faded('#48283e', 0.66) })),
    },
  ],
  stamps: [],
  stonework: { course: 54, length: 90, stone: paintPlate, rounding: 2, isRiveted: true, sprig: 'none' },
  dressing: { floor: ['anvil', 'coal', 'barrel', 'sacks'], ceiling: ['chain', 'chain', 'lantern'] },
  strand: 'chain',
  wind: { x: 10, y: -52 },
};

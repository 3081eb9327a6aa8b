// An aqueduct under the keep: wet round arches, spouts and pipes, before a forest of columns in the mist.

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { archIn } from '../../../../../stage/backdrop/blocks.ts';
import { within } from '../../../../../stage/backdrop/shapes.ts';
import { type Box, type Brush, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, light } from '../../../../../stage/colours.ts';
import {
  centred,
  cutOut,
  fall,
  fillBox,
  paintCapital,
  paintLamplight,
  paintPipe,
  paintSurround,
  stamp,
} from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintBrick, paintCourses } from '../courses.ts';
import { DISTANCE_PARALLAX, type Place, WALL_PARALLAX } from './place.ts';

const WALL = '#28585f';
const DRESSED = '#3f7c7a';
const RIM = '#12303f';
const ALGAE = '#2f7d5c';
const WATER = '#8fe8e0';
const COPPER = '#56756a';
const HAZE = '#143c4c';

const GREAT_ARCHES = [320, 960].map((x) => centred(x, 84, 400, 460));
const SMALL_ARCHES = [200, 440, 840, 1080].map((x) => centred(x, 700, 150, 250));
const SPOUTS = [{ x: 640, y: 150, drop: 390 }];
const PIPES = [centred(36, -40, 30, 1160), centred(1240, -40, 18, 1160)];
const LANTERNS = [
  { x: 96, y: 330 },
  { x: 1180, y: 330 },
  { x: 320, y: 830 },
  { x: 960, y: 830 },
];
const DRAIN = { x: 640, y: 810, radius: 72 };

/** One rank of columns under their arches. It is paler and finer the further off it is. */
function paintArcade(
  { brush, area }: Sheet,
  bays: number,
  storeys: number,
  shift: number,
  colour: string,
): void {
  const [width, height] = [area.width / bays, area.height / storeys];
  const wall = rounded(area, 0);
  const capitals = new Path2D();
  for (let storey = -1; storey < storeys; storey++) {
    for (let bay = -1; bay < bays; bay++) {
      const [x, y] = [(bay + shift) * width, (storey + shift) * height];
      wall.addPath(archIn({ x: x + width * 0.07, y, width: width * 0.86, height: height * 0.93 }));
      capitals.addPath(rounded(centred(x, y + width * 0.43, width * 0.24, width * 0.06), 3));
    }
  }
  brush.context.fillStyle = colour;
  brush.context.fill(wall, 'evenodd');
  brush.fill(capitals, light(colour, 0.04));
}

function paintColumns(sheet: Sheet): void {
  const { brush, area } = sheet;
  brush.fill(rounded(area, 0), fall(brush, 0, area.height, ['#2a7488', '#40989c', '#5cb4a8', '#2a7488']));
  paintArcade(sheet, 9, 3, 0.3, '#318292');
  for (const x of [260, 700]) {
    const shaft = fall(
      brush,
      0,
      area.height,
      [0, 0.24, 0].map((opacity) => faded('#d8fff0', opacity)),
    );
    brush.fill(`M${x} 0h70L${x - 20} ${area.height}h-190Z`, shaft);
  }
  paintArcade(sheet, 4, 1, 0.24, '#236478');
}

/** Slime that has run down the wall from a line. */
function paintRuns({ brush, stream }: Sheet, left: number, right: number, top: number): void {
  const runs = new Path2D();
  for (let x = left; x < right - 16; x += scatter(stream, 9, 15)) {
    const length = scatter(stream, 3, 9) * scatter(stream, 2, 9);
    runs.addPath(rounded({ x, y: top, width: 16, height: length + 10 }, 8));
  }
  brush.fill(runs, faded(ALGAE, 0.6));
}

function paintFall({ brush, stream }: Sheet, { x, y, drop }: Point & { drop: number }): void {
  paintSurround(brush, oval(x, y, 34), DRESSED, 13);
  brush.fill(oval(x, y, 34), RIM);
  const basin = y + drop;
  const water = new Path2D(
    `M${x - 29} ${y + 12}Q${x} ${y + 2} ${x + 29} ${y + 12}Q${x + 36} ${y + 80} ${x + 38} ${basin}h-76Q${x - 36} ${y + 80} ${x - 29} ${y + 12}Z`,
  );
  brush.fill(
    water,
    fall(
      brush,
      y,
      basin,
      [0.62, 0.36, 0.5].map((opacity) => faded(WATER, opacity)),
    ),
  );
  within(brush, water, () => {
    for (let streak = 0; streak < 26; streak++) {
      const from = `M${x + scatter(stream, -32, 32)} ${scatter(stream, y, basin)}`;
      brush.stroke(
        `${from}v${scatter(stream, 24, 80)}`,
        faded(light(WATER, 0.6), 0.3),
        scatter(stream, 2, 4),
      );
    }
  });
  brush.glow(x, basin, 120, WATER, 0.4);
  for (let puff = -3; puff <= 3; puff++) {
    brush.fill(
      oval(x + puff * 15, basin - scatter(stream, 0, 10), scatter(stream, 10, 16)),
      faded(WATER, 0.4),
    );
  }
}

/** Weed hangs from the crown of an arch, and water stands at its foot. */
function paintOpening(sheet: Sheet, arch: Box): void {
  const { brush, stream } = sheet;
  const { x, y, width, height } = arch;
  cutOut(brush, archIn(arch), RIM);
  within(brush, archIn(arch), () => {
    brush.at({ x: 16, y: 10 }, () => brush.stroke(archIn({ ...arch, height: height + 60 }), '#1d4c58', 6));
    brush.at({ x: 4, y: 2 }, () => brush.stroke(archIn({ ...arch, height: height + 60 }), '#1d4c58', 24));
    for (let across = x + 14; across < x + width; across += scatter(stream, 14, 44)) {
      const fromMiddle = Math.abs(across - x - width / 2);
      const length = fromMiddle * 0.6 + scatter(stream, 24, 86);
      brush.stroke(
        `M${across} ${y}q7 ${length / 4} 0 ${length / 2}t0 ${length / 2}`,
        '#1f5c58',
        scatter(stream, 3, 7),
      );
    }
    const surface = y + height * 0.86;
    fillBox(brush, x, surface, width, height, fall(brush, surface, y + height, ['#4fb4ac', '#23687a']));
    for (let ripple = 0; ripple < width / 22; ripple++) {
      const from = `M${x + scatter(stream, -10, width)} ${surface + scatter(stream, 3, height * 0.12)}`;
      brush.stroke(`${from}h${scatter(stream, 12, 44)}`, faded(WATER, 0.4), 2);
    }
  });
  brush.stroke(archIn(arch), RIM, 5);
}

function paintDrain(brush: Brush): void {
  const { x, y, radius } = DRAIN;
  brush.fill(oval(x, y, radius), RIM);
  within(brush, oval(x, y, radius), () => {
    brush.glow(x, y + radius, radius * 2, '#3fbf9a', 0.6);
    for (let bar = -2; bar <= 2; bar++)
      fillBox(brush, x + bar * 26 - 4, y - radius, 8, 2 * radius, '#24505a');
  });
}

function paintAqueduct(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  paintCourses(brush, stream, area, { course: 27, length: 84, colour: WALL, joints: 0.4, stone: paintBrick });
  for (const arch of GREAT_ARCHES) {
    paintRuns(sheet, arch.x - 20, arch.x + arch.width + 20, arch.y + arch.height + 20);
    paintSurround(brush, archIn(arch), DRESSED, 30);
    paintCapital(brush, centred(arch.x + arch.width / 2, arch.y - 44, 44, 48), DRESSED);
  }
  for (const arch of SMALL_ARCHES) {
    paintRuns(sheet, arch.x - 10, arch.x + arch.width + 10, arch.y + arch.height + 8);
    paintSurround(brush, archIn(arch), DRESSED, 15);
  }
  paintRuns(sheet, DRAIN.x - 56, DRAIN.x + 56, DRAIN.y + DRAIN.radius);
  paintSurround(brush, oval(DRAIN.x, DRAIN.y, DRAIN.radius), DRESSED, 18);
  paintDrain(brush);
  for (const pipe of PIPES) paintPipe(brush, pipe, COPPER);
  for (const spout of SPOUTS) paintFall(sheet, spout);
  const lamps = LANTERNS.map(({ x, y }) => ({ x, y: y - 24, colour: '#e8c860', radius: 150 }));
  paintLamplight(sheet, '#a4bcd4', lamps);
  for (const arch of [...GREAT_ARCHES, ...SMALL_ARCHES]) paintOpening(sheet, arch);
  stamp(sheet, 'lantern', LANTERNS, 0.75, faded(HAZE, 0.25));
}

export const CISTERN: Place = {
  layers: [
    { width: 960, height: 720, parallax: DISTANCE_PARALLAX, paint: paintColumns },
    { width: 1280, height: 1080, parallax: WALL_PARALLAX, paint: paintAqueduct },
  ],
  stamps: ['lantern'],
  stonework: { course: 28, length: 70, stone: paintBrick, rounding: 7, isRiveted: false, sprig: 'grass' },
  dressing: {
    floor: ['reeds', 'reeds', 'urn', 'pump', 'bucket'],
    ceiling: ['weed', 'weed', 'chain', 'lantern'],
  },
  strand: 'vine',
  wind: { x: 0, y: 46 },
};

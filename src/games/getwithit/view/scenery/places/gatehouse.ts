// A moonlit hall: tall windows onto the town, over a storey of portcullises and rose windows.

import { archIn } from '../../../../../stage/backdrop/blocks.ts';
import { roundTheWheel, within } from '../../../../../stage/backdrop/shapes.ts';
import { type Box, type Brush, oval, rounded } from '../../../../../stage/brush.ts';
import { faded, INK } from '../../../../../stage/colours.ts';
import {
  centred,
  cutOut,
  fall,
  fillBox,
  paintCapital,
  paintLamplight,
  paintPillar,
  paintSurround,
  pointedArch,
  stamp,
} from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintSkyline, paintStars, skyLayer } from '../backdrop/sky.ts';
import { paintBrick, paintCourses } from '../courses.ts';
import { type Place, WALL_PARALLAX } from './place.ts';

const WALL = '#35526f';
const DRESSED = '#4a6d8f';
const RIM = '#182440';
const TRACERY = '#24406b';
const MOONLIGHT = '#7ab8ff';
const HAZE = faded('#232a58', 0.3);
const MOON = { x: 650, y: 138 };

const PILLARS = [50, 450, 850];
const WINDOWS = [centred(250, 96, 170, 340), centred(650, 76, 190, 360), centred(1050, 96, 170, 340)];
const ROSES = [250, 1050].map((x) => ({ x, y: 790 }));
const ROSE_RADIUS = 86;
const GATE = centred(650, 690, 220, 310);
const TORCHES = [...PILLARS.map((x) => ({ x, y: 340 })), { x: 450, y: 900 }, { x: 850, y: 900 }];

function paintNight(sheet: Sheet): void {
  const { brush, area } = sheet;
  brush.fill(rounded(area, 0), fall(brush, 60, 520, ['#1f3580', '#4079c0', '#7fbfd8']));
  paintStars(sheet, 110, 320, '#dff4ff');
  brush.at(MOON, () => {
    brush.glow(0, 0, 200, '#bfe8ff', 0.7);
    brush.fill(oval(0, 0, 32), '#f4fbff');
    for (const crater of [oval(-10, -7, 7), oval(11, 12, 5), oval(10, -14, 3)]) brush.fill(crater, '#cfe4f7');
  });
  paintSkyline(sheet, 370, '#5c8fcb', 1);
}

function paintTown(sheet: Sheet): void {
  paintSkyline(sheet, 200, '#4268ae', 1);
  paintSkyline(sheet, 400, '#324f94', 1.15);
}

function paintWindow(brush: Brush, window: Box): void {
  const { x, y, width, height } = window;
  cutOut(brush, pointedArch(window), RIM);
  const lancet = { y: y + width * 0.45, width: width / 2, height: height - width * 0.45 };
  for (const left of [x, x + width / 2]) brush.stroke(pointedArch({ ...lancet, x: left }), TRACERY, 4.5);
  const beam = `M${x} ${y + 120}h${width}L${x + width - 70} 640H${x - 150}Z`;
  brush.fill(
    beam,
    fall(
      brush,
      y + 100,
      640,
      [0, 0.13, 0].map((opacity) => faded(MOONLIGHT, opacity)),
    ),
  );
}

function paintRose(brush: Brush): void {
  cutOut(brush, oval(0, 0, ROSE_RADIUS), RIM);
  roundTheWheel(brush, 8, (petal) => {
    const shape = 'M22 0Q50-30 72-16Q86 0 72 16Q50 30 22 0Z';
    brush.fill(shape, faded(petal % 2 ? '#c86ad0' : '#8fe0ff', 0.3));
    brush.stroke(shape, TRACERY, 4.5);
  });
  brush.stroke(oval(0, 0, 22), TRACERY, 5);
}

function paintPortcullis(brush: Brush): void {
  const { x, y, width, height } = GATE;
  cutOut(brush, archIn(GATE), RIM);
  within(brush, archIn(GATE), () => {
    brush.fill(rounded(GATE, 0), faded(RIM, 0.4));
    for (let bar = x + 20; bar < x + width; bar += 36) fillBox(brush, bar - 4, y, 8, height, RIM);
    for (let rail = y + 40; rail < y + height; rail += 48) fillBox(brush, x, rail, width, 7, RIM);
  });
}

function paintHall(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  paintCourses(brush, stream, area, {
    course: 36,
    length: 74,
    colour: WALL,
    joints: 0.42,
    stone: paintBrick,
  });
  for (const window of WINDOWS) {
    paintSurround(brush, pointedArch(window), DRESSED, 17);
    for (const aside of [-84, 0, 84]) {
      const niche = pointedArch(centred(window.x + window.width / 2 + aside, 510, 56, 104));
      paintSurround(brush, niche, '#3f5f80', 7);
      brush.fill(niche, '#283c5c');
    }
  }
  for (const { x, y } of ROSES) paintSurround(brush, oval(x, y, ROSE_RADIUS), DRESSED, 17);
  paintSurround(brush, archIn(GATE), DRESSED, 22);
  for (const x of PILLARS) {
    paintPillar(sheet, centred(x, 0, 62, area.height), '#4d6585');
    for (const y of [92, 660]) paintCapital(brush, centred(x, y, 88, 24), '#56708f');
  }
  const lamps = TORCHES.map(({ x, y }) => ({ x, y: y - 66, colour: '#ff7f2b', radius: 200 }));
  paintLamplight(sheet, '#98a2cc', lamps);

  for (const window of WINDOWS) paintWindow(brush, window);
  for (const rose of ROSES) {
    brush.at(rose, () => paintRose(brush));
    stamp(sheet, 'shield', [{ x: rose.x, y: 1010 }], 0.7, faded('#232a58', 0.55));
  }
  paintPortcullis(brush);
  const banners = PILLARS.slice(1).map((x) => ({ x, y: 218 }));
  stamp(sheet, 'banner', banners, 0.85, HAZE);
  stamp(sheet, 'torch', TORCHES, 0.7, faded(INK, 0.15));
}

export const GATEHOUSE: Place = {
  layers: [
    skyLayer(paintNight),
    { width: 1280, height: 540, parallax: 0.18, horizon: { top: 240, sink: 60 }, paint: paintTown },
    {
      width: 1200,
      height: 1080,
      parallax: WALL_PARALLAX,
      paint: paintHall,
      ornaments: TORCHES.map(({ x, y }) => ({
        picture: 'flame',
        x,
        y: y - 47,
        scale: 0.44,
        motion: 'flicker',
      })),
    },
  ],
  stamps: ['shield', 'banner', 'torch'],
  stonework: { course: 34, length: 62, stone: paintBrick, rounding: 5, isRiveted: false, sprig: 'grass' },
  dressing: { floor: ['barrel', 'sacks', 'shield', 'urn'], ceiling: ['chain', 'lantern', 'weed'] },
  strand: 'chain',
  wind: { x: 6, y: -5 },
};

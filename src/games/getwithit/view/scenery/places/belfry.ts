// The open top of the tower at dawn: slender piers, bells and a clock, above a sea of cloud.

import { roundTheWheel, within } from '../../../../../stage/backdrop/shapes.ts';
import { type Brush, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, light } from '../../../../../stage/colours.ts';
import {
  allRound,
  centred,
  cutOut,
  fall,
  fillBox,
  paintCapital,
  paintPillar,
  paintSurround,
  paintTube,
  pointedArch,
} from '../backdrop/architecture.ts';
import type { Sheet } from '../backdrop/layer.ts';
import { paintCloud, paintSkyline, paintStars, skyLayer } from '../backdrop/sky.ts';
import { paintBrick, paintCourses } from '../courses.ts';
import type { Ornament } from '../props/ornaments.ts';
import { type Place, WALL_PARALLAX } from './place.ts';

const STONE = '#8068a4';
const DRESSED = '#957cb4';
const RIM = '#5c4888';
const TIMBER = '#7a5488';
const HAZE = '#8a68a8';
const SUN = { x: 800, y: 336 };
const FLAGS = ['#c8709c', '#d8a890', '#7c88c8'];

const BAY = 660;
const PIERS = [BAY / 2, 1.5 * BAY];
/** The band of wall that the arches are cut from. */
const ARCADE = { top: 0, bottom: 330 };
const CLOCK = { x: 990, y: 760, radius: 108 };
const BELLS = [
  { x: 660, y: 92, scale: 1.45 },
  { x: 560, y: 742, scale: 0.8 },
  { x: 760, y: 742, scale: 0.8 },
  { x: 110, y: 742, scale: 0.95 },
];
const YOKE_Y = 742;

function paintDawn(sheet: Sheet): void {
  const { brush, area } = sheet;
  brush.fill(rounded(area, 0), fall(brush, 0, 540, ['#5058b0', '#9478c8', '#e898b4', '#ffc8a0']));
  paintStars(sheet, 36, 150, faded('#fff0f8', 0.7));
  brush.at(SUN, () => {
    const ray = brush.context.createLinearGradient(0, 0, 760, 0);
    ray.addColorStop(0, faded('#fff0c8', 0.2));
    ray.addColorStop(1, faded('#fff0c8', 0));
    roundTheWheel(brush, 14, () => brush.fill('M0 0L760-70V70Z', ray));
    brush.glow(0, 0, 340, '#ffe0a8', 0.8);
    brush.fill(oval(0, 0, 52), '#fff4d4');
  });
  paintCloud(sheet, { x: 170, y: 290 }, 260, '#e4a8c8', '#ffd4cc');
  paintCloud(sheet, { x: 1130, y: 230 }, 220, '#d8a0cc', '#fcc8cc');
  paintCloud(sheet, { x: 500, y: 320 }, 150, '#f4b8c0', '#ffe4c8');
}

function paintCloudSea(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  const bank = (y: number, colour: string, rim: string) => {
    for (let x = 0; x < area.width; x += 256) {
      const [base, width] = [{ x, y: y + scatter(stream, -12, 12) }, scatter(stream, 300, 400)];
      for (const shift of [-area.width, 0, area.width]) {
        paintCloud({ ...sheet, stream: [...stream] }, { ...base, x: x + shift }, width, colour, rim);
      }
    }
    fillBox(brush, 0, y, area.width, area.height, colour);
  };
  bank(150, '#f8c4bc', '#fff0d4');
  paintSkyline(sheet, 215, '#c088b8', 0.95);
  bank(285, '#e4a8c0', '#ffd8c8');
  bank(400, '#b888c0', '#e8acc4');
}

function paintBunting(brush: Brush, left: number, top: number): void {
  const sag = 80;
  brush.stroke(`M${left} ${top}q${BAY / 2} ${2 * sag} ${BAY} 0`, RIM, 2.5);
  for (let flag = 1; flag < 16; flag++) {
    const share = flag / 16;
    const spot = { x: left + share * BAY, y: top + 4 * sag * share * (1 - share) };
    brush.at({ ...spot, turn: (0.5 - share) * 0.9 }, () => {
      brush.fill('M-12 0H12V26L0 19L-12 26Z', FLAGS[flag % FLAGS.length] ?? RIM);
    });
  }
}

function paintClock(brush: Brush): void {
  const { radius } = CLOCK;
  paintSurround(brush, oval(0, 0, radius), DRESSED, 18);
  brush.fill(oval(0, 0, radius), '#c4a0c0');
  brush.stroke(oval(0, 0, radius), RIM, 5);
  brush.stroke(oval(0, 0, radius * 0.62), DRESSED, 3);
  roundTheWheel(brush, 12, (hour) =>
    brush.stroke(`M${radius * 0.72} 0H${radius * 0.9}`, RIM, hour % 3 ? 4 : 9),
  );
  brush.stroke('M-26 48L0 0L8-84', RIM, 8);
  brush.fill(oval(0, 0, 10), RIM);
}

/** Great arches under gables: a level top would look like a floor. */
function paintArcade(sheet: Sheet): void {
  const { brush, stream, area } = sheet;
  const band = { ...area, y: ARCADE.top, height: ARCADE.bottom - ARCADE.top };
  const gables = new Path2D();
  for (const middle of [0, BAY, 2 * BAY]) {
    gables.addPath(
      new Path2D(
        `M${middle - BAY / 2} 170L${middle} 8L${middle + BAY / 2} 170V${ARCADE.bottom}H${middle - BAY / 2}Z`,
      ),
    );
  }
  within(brush, gables, () => {
    paintCourses(brush, stream, band, {
      course: 33,
      length: 66,
      colour: STONE,
      joints: 0.25,
      stone: paintBrick,
    });
    for (const middle of [0, BAY, 2 * BAY]) {
      const arch = new Path2D(
        `M${middle - 292} 400V330Q${middle - 270} 150 ${middle} 78Q${middle + 270} 150 ${middle + 292} 330V400Z`,
      );
      paintSurround(brush, arch, DRESSED, 20);
      cutOut(brush, arch, RIM);
    }
  });
  for (const middle of [0, BAY, 2 * BAY]) {
    const coping = `M${middle - BAY / 2} 174L${middle} 12L${middle + BAY / 2} 174`;
    brush.stroke(coping, RIM, 15);
    brush.stroke(coping, DRESSED, 9);
  }
}

function paintFrame(sheet: Sheet): void {
  const { brush, area } = sheet;
  paintArcade(sheet);
  allRound(brush, area, () => {
    for (const x of PIERS) {
      paintTube(
        brush,
        `M${x} ${YOKE_Y + 130}Q${x + BAY / 2} ${YOKE_Y - 190} ${x + BAY} ${YOKE_Y + 130}`,
        18,
        TIMBER,
      );
      paintTube(
        brush,
        `M${x} ${YOKE_Y - 170}L${x + BAY / 2} ${YOKE_Y - 30}L${x + BAY} ${YOKE_Y - 170}`,
        11,
        TIMBER,
      );
    }
  });
  paintBunting(brush, BAY / 2, 930);
  for (const x of PIERS) {
    paintPillar(sheet, centred(x, 0, 76, area.height), STONE);
    for (const y of [318, 900]) paintCapital(brush, centred(x, y, 104, 26), DRESSED);
    brush.fill(pointedArch(centred(x, 190, 26, 90)), RIM);
    fillBox(brush, x + 34, 0, 4, area.height, faded(light(STONE, 0.9), 0.4));
  }
  brush.at(CLOCK, () => paintClock(brush));
  brush.at({}, () => {
    brush.context.globalCompositeOperation = 'source-atop';
    brush.fill(rounded(area, 0), faded(HAZE, 0.3));
  });
}

export const BELFRY: Place = {
  layers: [
    skyLayer(paintDawn),
    { width: 1280, height: 540, parallax: 0.15, horizon: { top: 270, sink: 90 }, paint: paintCloudSea },
    {
      width: 2 * BAY,
      height: 1120,
      parallax: WALL_PARALLAX,
      paint: paintFrame,
      ornaments: BELLS.map(
        (bell): Ornament => ({ ...bell, picture: 'bell', motion: 'toll', haze: faded(HAZE, 0.55) }),
      ),
    },
  ],
  stamps: [],
  stonework: { course: 30, length: 58, stone: paintBrick, rounding: 4, isRiveted: false, sprig: 'flowers' },
  dressing: { floor: ['flowerpot', 'flowerpot', 'rope', 'sacks'], ceiling: ['bell', 'weed', 'weed'] },
  strand: 'rope',
  wind: { x: -44, y: 6 },
};

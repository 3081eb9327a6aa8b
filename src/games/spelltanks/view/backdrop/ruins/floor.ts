import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { strewPebbles } from '../../../../../stage/backdrop/ground.ts';
import { blob, moved, nudged } from '../../../../../stage/backdrop/shapes.ts';
import { anywhereIn, middleOf, roundTheFloor } from '../../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, oval, rounded, scatter, star } from '../../../../../stage/brush.ts';
import { faded, light, mix, shade } from '../../../../../stage/colours.ts';
import { paintStone } from '../../../../../stage/masonry.ts';
import { FLOOR, FLOOR_CENTRE } from '../floor-plan.ts';
import { paintGrassTuft, paintTurf } from '../greenery.ts';
import { paintMottling, paintScorches, paintTreadMarks, pavingNear, roundTheWheel } from '../wear.ts';

const SAND = '#d4ac72';
const DUNES = ['#dab67c', '#cca26c', '#d8b070'];
const RIPPLES = ['#e6c890', '#bf9464'];
const PAVING = { width: 56, height: 44 };
const PAVING_TONES = ['#bba68e', '#cbb796', '#c2ac94'];
const GLAZE = '#7aa8a0';
const BONE = '#e6d6b0';
const CARVINGS = [
  'M-13 0Q0-12 13 0Q0 12-13 0M0-2v4',
  'M-13-3l6-5 7 5 6-5 7 5M-13 7l6-5 7 5 6-5 7 5',
  'M0-2a4 4 0 1 1 .1 0V11M-7 2H7',
  'M-11 8L0-9L11 8ZM0 2v1',
];

export function paintCarving(brush: Brush, stream: Stream, spot: Point, colour: string): void {
  brush.at(spot, () => brush.stroke(pickOne(stream, CARVINGS), colour, 2.4));
}

function paintSand(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), SAND);
  paintMottling(brush, stream, 26, DUNES);
  for (let ripple = 0; ripple < 46; ripple++) {
    const { x, y } = anywhereIn(stream, FLOOR);
    brush.stroke(`M${x} ${y}q10-5 20 0t20 0m-28 8q8-4 16 0`, pickOne(stream, RIPPLES), 2);
  }
}

function paintPaving(brush: Brush, stream: Stream, centre: Point, radius: Point): void {
  for (const box of pavingNear(stream, centre, radius, PAVING)) {
    if (rollPercent(stream, 7)) continue;
    const isCarved = rollPercent(stream, 9);
    const colour = mix(pickOne(stream, PAVING_TONES), GLAZE, isCarved ? 0.5 : 0);
    paintStone(brush, stream, inset(box, 0.5), colour, isCarved ? 0 : 24);
    if (isCarved) paintCarving(brush, stream, moved(middleOf(box), 0, -1), shade(colour, 0.22));
    else if (rollPercent(stream, 8)) paintGrassTuft(brush, stream, moved(box, 0, box.height));
  }
  for (let drift = 0; drift < radius.x / 90; drift++) {
    const angle = scatter(stream, 0, Math.PI * 2);
    const edge = moved(centre, Math.cos(angle) * radius.x * 0.85, Math.sin(angle) * radius.y * 0.85);
    brush.fill(blob(stream, edge, 64, 27), pickOne(stream, DUNES));
  }
}

function paintFossil(brush: Brush, stream: Stream, spot: Point): void {
  const ribs = 'M-24 0H18M-16-6q-3 6 0 12M-7-9q-4 9 0 18M2-10q-4 10 0 20M11-8q-3 8 0 16M22-3l7 3-7 3Z';
  brush.at({ ...spot, turn: scatter(stream, -0.7, 0.7) }, () => {
    brush.at({ y: 2 }, () => brush.stroke(ribs, shade(SAND, 0.2), 4.5));
    brush.stroke(ribs, BONE, 3.5);
  });
}

export function paintRuinsFloor(brush: Brush, stream: Stream): void {
  paintSand(brush, stream);
  for (const spot of roundTheFloor(stream, inset(FLOOR, 90), 2)) paintFossil(brush, stream, spot);
  for (const centre of roundTheFloor(stream, FLOOR, 3))
    paintPaving(brush, stream, centre, { x: 160, y: 100 });
  paintPaving(brush, stream, nudged(stream, FLOOR_CENTRE, 90, 30), { x: scatter(stream, 290, 390), y: 200 });
  paintTreadMarks(brush, stream, 3);
  paintScorches(brush, stream, 3);
  strewPebbles(brush, stream, FLOOR, 44, '#b5977e');
  for (const centre of roundTheFloor(stream, inset(FLOOR, -30), 7)) {
    paintTurf(brush, stream, centre, scatter(stream, 110, 200));
  }
}

/** The Sphinx's mosaic: a winged sun with an open eye. */
export function paintWingedSun(brush: Brush): void {
  const [stone, gold, grout] = ['#c4b096', '#d8ac58', '#947a68'];
  const inlay = (shape: Path2D | string, colour: string) => {
    brush.fill(shape, colour);
    brush.stroke(shape, grout, 3);
  };
  for (const side of [-1, 1]) {
    for (let feather = 5; feather >= 0; feather--) {
      brush.at({}, () => {
        brush.context.scale(side, 1);
        brush.context.rotate(feather * 0.135 - 0.27);
        const tip = 500 - feather * 36;
        inlay(
          `M150-12L${tip - 60}-30Q${tip - 10}-32 ${tip}-20Q${tip - 10} 26 ${tip - 70} 28L150 12Z`,
          feather % 2 ? gold : GLAZE,
        );
        brush.stroke(`M230 0H${tip - 50}`, faded(grout, 0.6), 2);
      });
    }
  }
  inlay(oval(0, 0, 226), stone);
  roundTheWheel(brush, 28, (spoke) =>
    inlay('M186-21L221-25Q224 0 221 25L186 21Z', spoke % 2 ? stone : GLAZE),
  );
  brush.at({ turn: Math.PI / 14 }, () => inlay(star(14, 164, 100), shade(gold, 0.12)));
  inlay(star(14, 180, 104), gold);
  inlay(oval(0, 0, 102), GLAZE);
  inlay('M-86 0Q0-84 86 0Q0 84-86 0Z', light(stone, 0.25));
  inlay(oval(0, 0, 36), gold);
  brush.fill(oval(0, 0, 9, 26), grout);
}

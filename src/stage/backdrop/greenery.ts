import type { Point } from '../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../engine/core/random.ts';
import { type Brush, oval, scatter } from '../brush.ts';
import { faded, INK, light, shade } from '../colours.ts';
import { paintBankStone, paintTuft } from './ground.ts';
import { paintLayer, somewhereOn } from './layers.ts';
import type { PoolStyle } from './pools.ts';
import { blob, moved, nudged } from './shapes.ts';

export const TURF = '#7db85c';
const TURF_LIP = '#5a8a58';
const BLADES = ['#a2d470', '#5f9c52'];
const PETALS = ['#f4e6a0', '#e8c4e0'];
const LEAF = '#5cab52';
const LILY = '#62b862';

export function paintGrassTuft(brush: Brush, stream: Stream, spot: Point): void {
  paintTuft(brush, stream, spot, pickOne(stream, BLADES));
}

export function paintFlower(brush: Brush, stream: Stream, { x, y }: Point): void {
  brush.stroke(`M${x - 3} ${y}h6M${x} ${y - 2.5}v5`, pickOne(stream, PETALS), 3.5);
  brush.fill(oval(x, y, 1.6), '#e0a030');
}

export function paintTurf(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  const somewhere = () => somewhereOn(stream, centre, radius);
  paintLayer(brush, stream, centre, radius, TURF, TURF_LIP);
  for (let patch = 0; patch < 3; patch++) {
    brush.fill(blob(stream, somewhere(), radius * 0.24, radius * 0.11), light(TURF, 0.09));
  }
  for (let tuft = 0; tuft < radius / 7; tuft++) paintGrassTuft(brush, stream, somewhere());
  for (let flower = 0; flower < radius / 40; flower++) paintFlower(brush, stream, somewhere());
}

export function paintVine(brush: Brush, stream: Stream, { x, y }: Point, length: number): void {
  brush.stroke(`M${x} ${y}v${length}`, shade(LEAF, 0.45), 2.5);
  for (let leaf = 0; leaf * 6 <= length; leaf++) {
    const shape = oval(x + (leaf % 2 ? 4 : -4), y + leaf * 6, 5, 3.5);
    brush.fill(shape, shade(LEAF, scatter(stream, 0, 0.25)));
  }
}

function paintReedyShore(brush: Brush, stream: Stream, spot: Point): void {
  if (rollPercent(stream, 50)) paintBankStone(brush, stream, spot, '#c4bcd8');
  else paintGrassTuft(brush, stream, moved(spot, 0, 3));
}

function paintPondTile(brush: Brush, stream: Stream, centre: Point): void {
  const spot = nudged(stream, centre, 9);
  if (rollPercent(stream, 68)) {
    brush.stroke(`M${spot.x - 12} ${spot.y}q4 4 8 0q4 4 8 0q4 4 8 0`, faded('#8fdce0', 0.6), 2);
    return;
  }
  brush.at({ ...spot, scale: scatter(stream, 0.8, 1.2) }, () => {
    brush.fill(oval(1, 3, 11, 7), faded(INK, 0.25));
    brush.fill('M0 0L10-3A11 7 0 1 0 10 3Z', LILY);
    if (rollPercent(stream, 40)) brush.fill('M-3 1l-6-7 4 1 2-6 2 6 4-1Z', '#f4b8dc');
  });
}

export const POND: PoolStyle = {
  pool: { rim: TURF, bank: '#8a6a58', shallows: '#3fb4c0', depths: '#24789f' },
  paintShore: paintReedyShore,
  paintPoolTile: paintPondTile,
};

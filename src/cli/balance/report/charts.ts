// The report's charts, as SVG text. Their colours are the page's, so they follow its light or dark scheme.

import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Source, Stop } from '../../../engine/balance/findings.ts';
import { amount, percent } from '../wording.ts';

const HEIGHT = 270;
const BAR_ROW = 36;
const BAR_THICKNESS = 10;
const MOST_DEPTH_TICKS = 8;
const LABEL_SIZE = 13;
/** What a bar's figures leave of its width is for its name. */
const FIGURES_WIDTH = 150;

const MAIN = 'var(--main)';
const PACK = 'var(--pack)';
const HARM = 'var(--harm)';
const MUTED = 'var(--muted)';

/** A chart is drawn once for each width of screen, so that its text is never scaled down. */
export type Drawing = (width: number) => string;

/** A figure with the packs and, if there are any, without. */
export interface Pair<Item> {
  shown: Item[];
  withoutPacks: Item[];
}

const { document } = parseHTML('<!doctype html><html></html>');

function drawing(optionsAt: (width: number) => Plot.PlotOptions): Drawing {
  return (width) => Plot.plot({ document, width, className: 'plot', ...optionsAt(width) }).outerHTML;
}

function depthAxis({ shown, withoutPacks }: Pair<Stop>, unit: string): Plot.ScaleOptions {
  const last = Math.max(shown.at(-1)?.depth ?? 1, withoutPacks.at(-1)?.depth ?? 1);
  const first = shown[0]?.depth ?? 1;
  const ticks = Math.min(MOST_DEPTH_TICKS, Math.max(1, last - first));
  return {
    label: unit,
    labelAnchor: 'center',
    labelArrow: false,
    domain: [first - 0.5, last + 0.5],
    ticks,
    tickFormat: 'd',
  };
}

const DEPTH_FRAME = { height: HEIGHT, marginLeft: 46, marginRight: 12, marginTop: 12, marginBottom: 42 };
const DASHED = { x: 'depth', stroke: MUTED, strokeWidth: 2, strokeDasharray: '5 4' };

export function survivalChart(stops: Pair<Stop>, unit: string): Drawing {
  const [y, y1, y2] = (['value', 'low', 'high'] as const).map((end) => (stop: Stop) => stop.survival[end]);
  return drawing(() => ({
    ...DEPTH_FRAME,
    x: depthAxis(stops, unit),
    y: { label: null, domain: [0, 1], grid: true, ticks: 5, tickFormat: percent },
    marks: [
      Plot.areaY(stops.shown, { x: 'depth', y1, y2, fill: MAIN, fillOpacity: 0.2 }),
      Plot.lineY(stops.withoutPacks, { ...DASHED, y }),
      Plot.lineY(stops.shown, { x: 'depth', y, stroke: MAIN, strokeWidth: 2.5 }),
      Plot.dot(stops.shown.slice(-1), { x: 'depth', y, fill: MAIN, r: 4 }),
      Plot.ruleY([0]),
    ],
  }));
}

export function tollChart(stops: Pair<Stop>, unit: string, toll: 'deaths' | 'damageTaken'): Drawing {
  const halfWidth = 0.42;
  const span = { x1: ({ depth }: Stop) => depth - halfWidth, x2: ({ depth }: Stop) => depth + halfWidth };
  const highest = Math.max(...[...stops.shown, ...stops.withoutPacks].map((stop) => stop[toll]));
  return drawing(() => ({
    ...DEPTH_FRAME,
    x: depthAxis(stops, unit),
    y: { label: null, domain: [0, highest || 1], nice: 5, grid: true, ticks: 5, tickFormat: amount },
    marks: [
      Plot.rectY(stops.shown, { ...span, y: toll, fill: HARM }),
      Plot.ruleY(stops.withoutPacks, { ...span, y: toll, stroke: 'currentColor', strokeWidth: 2 }),
      Plot.ruleY([0]),
    ],
  }));
}

/** Each name is written above its bar, where a narrow screen has room for it. */
export function sourcesChart({ shown, withoutPacks }: Pair<Source>, side: 'hero' | 'harm'): Drawing {
  const y = (_: Source, row: number) => row;
  const before = (source: Source) => withoutPacks.find(({ name }) => name === source.name)?.perRun;
  const bar = { y, insetTop: BAR_ROW - BAR_THICKNESS - 6, insetBottom: 6, r: 3 };
  const label = { y, dy: -7, fontSize: LABEL_SIZE };
  const longest = Math.max(...shown.flatMap((source) => [source.perRun, before(source) ?? 0]));
  const colour = side === 'hero' ? MAIN : HARM;
  return drawing((width) => ({
    height: shown.length * BAR_ROW,
    margin: 0,
    marginRight: 2,
    x: { axis: null, domain: [0, longest] },
    y: { axis: null, type: 'band', padding: 0 },
    marks: [
      Plot.barX(shown, { ...bar, x: () => longest, fill: 'var(--track)' }),
      Plot.barX(shown, { ...bar, x: 'perRun', fill: ({ fromPack }: Source) => (fromPack ? PACK : colour) }),
      Plot.tickX(shown, { y, x: before, insetTop: bar.insetTop - 2, insetBottom: 4, strokeWidth: 2 }),
      Plot.text(shown, {
        ...label,
        frameAnchor: 'left',
        text: ({ name, fromPack }: Source) => (fromPack ? `${name} (pack)` : name),
        lineWidth: (width - FIGURES_WIDTH) / LABEL_SIZE,
        textOverflow: 'ellipsis-middle',
      }),
      Plot.text(shown, {
        ...label,
        frameAnchor: 'right',
        fill: MUTED,
        text: ({ perRun, share }: Source) => `${amount(perRun)} a run · ${percent(share)}`,
      }),
    ],
  }));
}

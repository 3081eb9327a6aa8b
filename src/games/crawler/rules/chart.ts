// A room as plain cells and as text, hidden mines included: for tools, not for players.

import type { Layout } from './board.ts';
import type { Content } from './content.ts';
import { columnOf, rowOf, START_TILE, TILES, type Tile } from './grid.ts';
import { entryOf, type Thing } from './things.ts';
import { BOARD_SIZE } from './tuning.ts';

export interface Cell {
  x: number;
  y: number;
  kind: Thing['kind'] | 'mine';
  id?: string;
  /** A passive's is its price. A dice has none until it is hit. */
  value?: number;
}

function numberOn(content: Content, thing: Thing): number | undefined {
  if (thing.kind === 'passive') return content.passives.get(thing.id).price;
  return 'value' in thing ? (thing.value ?? undefined) : undefined;
}

export function cellsOf(content: Content, { things, mines }: Layout): Cell[] {
  return things.flatMap((thing, tile): Cell[] => {
    const place = { x: columnOf(tile), y: rowOf(tile) };
    if (!thing) return mines.includes(tile) ? [{ ...place, kind: 'mine' }] : [];
    return [
      {
        ...place,
        kind: thing.kind,
        id: 'id' in thing ? thing.id : undefined,
        value: numberOn(content, thing),
      },
    ];
  });
}

function labelOf(content: Content, { things, mines }: Layout, tile: Tile): string {
  const thing = things[tile];
  if (tile === START_TILE) return '@';
  if (!thing) return mines.includes(tile) ? '(mine)' : '.';
  const entry = entryOf(content, thing);
  return entry ? `${entry.name} ${numberOn(content, thing) ?? '?'}` : `[${thing.kind}]`;
}

/** `shown` makes a label, which may hold a pack's own text, fit for where the chart is going. */
export function chartOf(content: Content, layout: Layout, shown = (label: string) => label): string {
  const labels = TILES.map((tile) => shown(labelOf(content, layout, tile)));
  const width = Math.max(...labels.map((label) => label.length)) + 2;
  const rows = Array.from({ length: BOARD_SIZE }, (_, row) =>
    labels.filter((_, tile) => rowOf(tile) === row),
  );
  const drawRow = (row: string[]) => row.map((label) => label.padEnd(width)).join('');
  return rows.map((row) => drawRow(row).trimEnd()).join('\n');
}

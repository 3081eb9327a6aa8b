// A gun as a diagram. Each shot's parts sit in one tray, and a wire runs from the barrel, or from a trigger,
// to each shot that it fires. A trigger's shots all start before the next trigger, so no two wires cross.

import { assemble, type Link } from '../../rules/gun/assembly.ts';
import type { Projectile, Row } from '../../rules/gun/parts.ts';

export interface Cell {
  /** A copy with no empty slot to show it in has a cell of its own, just before this place. */
  place: number;
  isSlot: boolean;
  /** The projectile that a trigger casts for want of one on its right. */
  copy: Projectile | undefined;
  isIdle: boolean;
  tray: { depth: number; opens: boolean; closes: boolean } | undefined;
  /** `depth` is that of the shots which the wire leads to. */
  wire: { depth: number; role: 'start' | 'pass' | 'branch' | 'end' } | undefined;
}

function triggerPlaceOf({ places }: Link): number {
  return places.at(-1) ?? 0;
}

export function wiringOf(row: Row): Cell[] {
  const { links, volley, idle } = assemble(row);
  const blank = (place: number, isSlot: boolean): Cell => {
    const isIdle = isSlot && idle.includes(place);
    return { place, isSlot, copy: undefined, isIdle, tray: undefined, wire: undefined };
  };
  const cells = row.map((_, place) => blank(place, true));
  const indexOf = (place: number) => cells.findIndex((cell) => cell.isSlot && cell.place === place);

  const casters = links.filter(({ payload }) => payload.length > 0);
  const starts = new Map<Link, number>();
  for (const link of links) {
    const caster = casters.find(({ payload }) => payload.includes(link));
    if (!link.isCopy || !caster) {
      starts.set(link, indexOf(link.places[0] ?? 0));
      continue;
    }
    const place = triggerPlaceOf(caster) + 1;
    const at = indexOf(place - 1) + 1;
    const isEmpty = row[place] === null;
    cells.splice(at, isEmpty ? 1 : 0, { ...blank(place, isEmpty), copy: link.projectile });
    starts.set(link, at);
  }

  for (const [{ depth, places }, first] of starts) {
    const last = Math.max(first, ...places.map(indexOf));
    for (const [at, cell] of cells.entries()) {
      if (at >= first && at <= last) cell.tray = { depth, opens: at === first, closes: at === last };
    }
  }

  const wires = [
    { from: -1, shots: volley },
    ...casters.map((caster) => ({ from: indexOf(triggerPlaceOf(caster)), shots: caster.payload })),
  ];
  for (const [depth, { from, shots }] of wires.entries()) {
    const stops = shots.map((link) => starts.get(link));
    const last = stops.at(-1) ?? from;
    for (const [at, cell] of cells.entries()) {
      if (at < from || at > last) continue;
      const onTheWay = stops.includes(at) ? 'branch' : 'pass';
      cell.wire = { depth, role: at === from ? 'start' : at === last ? 'end' : onTheWay };
    }
  }
  return cells;
}

function namesOf(links: readonly Link[]): string {
  return links.map(({ projectile, isCopy }) => (isCopy ? 'a copy of ' : '') + projectile.name).join(' and ');
}

/** What the part in a place does in this gun, as a sentence. */
export function roleOf(row: Row, place: number): string {
  const { links } = assemble(row);
  const link = links.find(({ places }) => places.includes(place));
  const part = row[place];
  if (!part) return '';
  if (!link) return 'Too many triggers come before it, so it does nothing and costs nothing.';
  if (part.kind === 'spell') {
    const shot = link.isCopy ? `the copy of ${link.projectile.name}` : link.projectile.name;
    return part.isTrigger ? `Makes ${shot} cast ${namesOf(link.payload)}.` : `Changes ${shot}.`;
  }
  const caster = links.find(({ payload }) => payload.includes(link));
  return caster ? `Cast by ${caster.projectile.name}.` : 'Fired from the barrel.';
}

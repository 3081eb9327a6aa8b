import { expect, test } from 'vitest';
import { nameOf, rowIn } from '../../testing/names.ts';
import { plain } from '../../testing/plain.ts';
import { roleOf, wiringOf } from './wiring.ts';

const ARROWS = { start: '>', pass: '-', branch: 'v', end: 'v' };

/** Brackets are trays, "v" is where a wire comes down, and a copy is in angle brackets. */
function diagramOf(gun: string): string {
  const row = rowIn(plain, gun);
  const cells = wiringOf(row).map(({ place, isSlot, copy, isIdle, tray, wire }) => {
    const part = isSlot ? row[place] : null;
    const slot = isSlot && (part ? nameOf(part) : '_');
    const marks = [
      wire && `${ARROWS[wire.role]}${wire.depth}:`,
      slot,
      copy && `<${nameOf(copy)}>`,
      isIdle && '!',
    ];
    return [tray?.opens && '[', ...marks, tray?.closes && ']'].filter(Boolean).join('');
  });
  return cells.join(' ');
}

test.each([
  ['dart _ _', '[v0:dart] _ _'],
  ['dart _ fan _', '[v0:dart _ fan] _'],
  ['dart fan slug home', '[v0:dart -0:fan] [v0:slug home]'],
  ['dart on-hit _ slug fan ray', '[v0:dart >1:on-hit] -1:_ [v1:slug -1:fan] [v1:ray]'],
  ['dart on-hit _ _', '[v0:dart >1:on-hit] [v1:_<dart>] _'],
  ['dart on-hit fan slug', '[v0:dart >1:on-hit] [v1:<dart> -1:fan] [v1:slug]'],
  ['dart on-hit slug on-kill', '[v0:dart >1:on-hit] [v1:slug >2:on-kill] [v2:<slug>]'],
  [
    'dart on-hit on-hit on-hit on-hit on-hit',
    '[v0:dart >1:on-hit] [v1:<dart> >2:on-hit] [v2:<dart> >3:on-hit] [v3:<dart> >4:on-hit] [v4:<dart>] on-hit!',
  ],
])('%s', (gun, diagram) => {
  expect(diagramOf(gun)).toBe(diagram);
});

test('each part says what it does where it is', () => {
  const row = rowIn(plain, 'dart fan on-hit home slug');
  expect(row.map((_, place) => roleOf(row, place))).toEqual([
    'Fired from the barrel.',
    'Changes dart.',
    'Makes dart cast a copy of dart and slug.',
    'Changes the copy of dart.',
    'Cast by dart.',
  ]);
});

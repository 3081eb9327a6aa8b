import { expect, test } from 'vitest';
import { fivefold, jsonFrom } from '../testing/fivefold.ts';

const roomsOf = (...options) => jsonFrom('rooms', 'crawler', ...options);

test('it lists the rooms of each seed, and asking for more changes none', () => {
  const listing = roomsOf('--seed', 'moon', '--runs', '2', '--count', '3');
  const rooms = [{ room: 1 }, { room: 2 }, { room: 3 }];
  expect(listing).toMatchObject([
    { seed: 'moon', rooms },
    { seed: 'moon-2', rooms },
  ]);
  expect(listing[0].rooms).not.toEqual(listing[1].rooms);
  expect(roomsOf('--seed', ' MOON-2 ', '--count', '2')).toEqual([
    { seed: 'moon-2', rooms: listing[1].rooms.slice(0, 2) },
  ]);
});

test('cells are on the board, of the published kinds, with an id and a value where the thing has them', () => {
  const cells = roomsOf('--runs', '10', '--count', '50').flatMap(({ rooms }) =>
    rooms.flatMap((room) => room.cells),
  );
  const ofKind = (wanted) => cells.filter(({ kind }) => kind === wanted);

  expect(new Set(cells.flatMap(({ x, y }) => [x, y]))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expect(new Set(cells.map(({ kind }) => kind))).toEqual(
    new Set(['enemy', 'weapon', 'passive', 'potion', 'fireball', 'gold', 'pouch', 'block', 'mine', 'door']),
  );
  expect(ofKind('door')).toHaveLength(10 * 50);
  for (const weapon of ofKind('weapon')) {
    expect(weapon).toMatchObject({ id: expect.stringMatching(/^crawler:/), value: expect.any(Number) });
  }
  for (const mine of ofKind('mine')) expect(Object.keys(mine)).toEqual(['x', 'y', 'kind']);
});

test('without --json it draws the same board as text', () => {
  const [{ rooms }] = roomsOf('--seed', 'moon', '--count', '1');
  const door = rooms[0].cells.find(({ kind }) => kind === 'door');
  const { stdout } = fivefold('rooms', 'crawler', '--seed', 'moon', '--count', '1');
  const [heading, ...rows] = stdout.trimEnd().split('\n');
  expect(heading).toBe('Seed "moon", room 1');
  expect(rows).toHaveLength(6);
  expect(rows[door.y].split(/ {2,}/)[door.x]).toBe('[door]');
});

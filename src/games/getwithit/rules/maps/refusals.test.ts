import { expect, test } from 'vitest';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { BARE, fixture, mapOf, mapWith, pointsOf, propertiesOf } from '../../testing/maps/fixtures.ts';
import { checkLevel, readMap } from './read-map.ts';

const { rock, start, goal } = BARE;

function refusalOf(source) {
  try {
    readMap(source);
  } catch (error) {
    expect(error).toBeInstanceOf(BadInput);
    return error.message;
  }
  return 'accepted';
}

const polygon = (points) => ({ type: 'rock', polygon: pointsOf(points) });
const mover = (values) => ({ type: 'mover', ...propertiesOf(values) });
const dialogue = (text) => ({ type: 'dialogue', ...propertiesOf({ text }) });

/** A saw with this many corners. */
function saw(corners) {
  const teeth = Array.from({ length: corners - 2 }, (_, x) => ({ x, y: x % 2 }));
  return { type: 'rock', x: 0, y: 0, polygon: [...teeth, { x: corners, y: 9 }, { x: 0, y: 9 }] };
}

test('every mistake is named at once, by the line where its object opens, with the warnings that may explain it', () => {
  const source = fixture('mistakes.tmj');
  const lines = source.text.split('\n').map((line) => line.trim());
  const objectsFrom = lines.indexOf('"objects":[');
  const lineOf = (id) => lines.lastIndexOf('{', lines.indexOf(`"id":${id},`, objectsFrom)) + 1;
  expect(refusalOf(source).split('\n')).toEqual([
    `mistakes.tmj, line ${lineOf(1)}, rock 1 "Boulder": expected a rectangle or a polygon, not an ellipse`,
    `mistakes.tmj, line ${lineOf(2)}, rock 2: expected a rectangle or a polygon, not a polyline, which is not closed`,
    expect.stringMatching(`line ${lineOf(3)}, object 3: .*template "coin.tx".*Detach`),
    expect.stringContaining('mistakes.tmj: it has no start'),
    `mistakes.tmj, line ${lineOf(6)}, goal 6: expected only one goal, and goal 5 is another`,
    expect.stringMatching(`^warning: .*line ${lineOf(4)}, strat 4: .*Did you mean "start"`),
  ]);
});

test('the lines of a tile layer are counted, though it is skipped', () => {
  const text = '{"layers": [{"data": [1,\r\n2,\r\n3]},\r\n{"objects": [{"x": "far", "y": 0}]}]}';
  expect(refusalOf({ name: 'own.tmj', text })).toMatch(
    /^own.tmj, line 4, layers\[1\].objects\[0\].x: .*number/,
  );
});

test.each([
  ['it has 20001 objects, and the most is 20000', Array(20_001).fill({ x: 0, y: 0 })],
  ['layers[0].objects[0].x: ', Array(100_000).fill({})],
  ['it has no goal', [rock, start]],
  ['it has no rock', [start, goal]],
  ['start 4: expected only one start, and start 2 is another', [rock, start, goal, { ...start, id: 4 }]],
  ['start 2: it is buried in rock', [rock, { ...start, y: 337 }, goal]],
  ['start 2: it is buried in rock', [rock, start, goal, { ...rock, y: 256, height: 32 }]],
  ['goal 3: it reaches more than 1000 m', [rock, start, { ...goal, x: 32_001 }]],
  [
    'it has 151 objects of the class goblin or demon, and the most is 150',
    [rock, start, goal, ...Array(151).fill({ ...start, type: 'goblin' })],
  ],
  [
    'its rocks have 20004 corners in all, and the most is 20000',
    [rock, start, goal, ...Array(40).fill(saw(500))],
  ],
])('%s', (problem, objects) => {
  expect(refusalOf(mapOf(objects))).toContain(problem);
});

test.each([
  ['rock 9: its outline crosses or touches itself', polygon('0,0 64,64 64,0 0,64')],
  ['rock 9: its outline crosses or touches itself', polygon('0,0 32,32 64,64 64,0 32,32 0,64')],
  ['rock 9: its outline crosses or touches itself', polygon('0,0 96,0 64,0 64,64')],
  ['rock 9: it has no area', polygon('0,0 32,32 96,96')],
  ['rock 9: it has no area', polygon('0,0 32,0 0,0')],
  ['rock 9: it has no area', { type: 'rock', height: 0 }],
  ['rock 9: it has too many corners, and the most is 500', saw(501)],
  ['rock 9: it reaches more than 1000 m', { type: 'rock', x: 1e300, polygon: pointsOf('0,0 1e300,0 0,32') }],
  ['spikes 9: expected a rectangle, not a point', { type: 'spikes', width: 0, height: 0 }],
  ['crumbling 9: expected a rectangle, not a polygon', { ...polygon('0,0 32,0 0,32'), type: 'crumbling' }],
  ['checkpoint 9: it is buried in rock', { type: 'checkpoint', y: 352 }],
  ['it spans 501 by 500 m, and the most is 250000 square metres', { type: 'coin', x: 16_016, y: 16_208 }],
  ['mover 9: it reaches more than 1000 m', mover({ dx: 32_000, seconds: 120 })],
  // 5 m there and back in 1 s peaks at 5π m/s.
  [
    'it reaches 15.8 m/s, and the most is 12. Shorten its way, or give it 1.4 seconds',
    mover({ dx: 96, dy: -128, seconds: 1 }),
  ],
  ['"seconds" to be a number of seconds from 1 to 120, not "0"', mover({ dx: 32, seconds: 0 })],
  ['"dx" to be a number of pixels from -32000 to 32000, not "1,5"', mover({ dx: '1,5' })],
  ['dialogue 9: expected a property "text"', dialogue(' \n')],
  ['dialogue 9: expected its property "text" to be text', dialogue({ nested: 1 })],
  ['spoken line 2 has too many characters, and the most is 240', dialogue(`Hello\n${'o'.repeat(241)}`)],
  ['its text has too many lines, and the most is 30', dialogue('Hello\n'.repeat(31))],
  ['prop 9: expected a property "sprite"', { type: 'prop' }],
  ['"lesson" to be one of walk, jump, swing', { type: 'lesson', ...propertiesOf({ lesson: 'fly' }) }],
])('%s', (problem, object) => {
  expect(refusalOf(mapWith(object))).toContain(problem);
});

test.each([
  ['a straight side with corners along it', polygon('0,0 32,0 64,0 96,0 96,32 0,32')],
  ['500 corners', saw(500)],
  ['a level of 500 by 500 m', { type: 'coin', x: 15_984, y: 16_208 }],
  ['a mover that peaks just under 12 m/s', mover({ dx: 122, seconds: 1 })],
])('%s is accepted', (_, object) => {
  expect(refusalOf(mapWith(object))).toBe('accepted');
});

test.each([
  ['expected an orthogonal map, not "isometric"', { orientation: 'isometric' }],
  ['the map: expected its property "scenery" to be one of gatehouse', propertiesOf({ scenery: 'moon' })],
  ['"par" to be a number of seconds from 0 to 3600, not "1:30"', propertiesOf({ par: '1:30' })],
  ['"id" to be like "mypack:old-mill"', propertiesOf({ id: 'Old Mill' })],
  ['"name" to be a line of up to 40 characters', propertiesOf({ name: 'n'.repeat(41) })],
])('%s', (problem, fields) => {
  expect(refusalOf(mapOf([rock, start, goal], fields))).toContain(problem);
});

test.each(
  [
    ['choose File > Save As, and the type "JSON map files', fixture('nested.tmx').text],
    ['it is a Tiled object template', fixture('coin.tx').text],
    ['it is an image or another binary file', fixture('tiles.png').text],
    ['it is an image', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['it is a Tiled tileset', '\uFEFF<?xml version="1.0"?>\n<tileset name="a"/>'],
    ['it is a Tiled tileset', '{"type": "tileset", "tiles": []}'],
    ['it is a Tiled project', fixture('../../content/levels/getwithit.tiled-project').text],
    ['it is a Tiled world', '{"type": "world", "maps": []}'],
    ['it is a Fivefold pack', '// Mine\n{"weapons": [{"id": "mine:axe"},]}'],
    ['it is not a Tiled map', '[1, 2]'],
    ['it is not JSON', 'return { version = "1.5" }'],
    ['it is UTF-16', Buffer.from('\uFEFF{}', 'utf16le').toString()],
    ['it is empty', ''],
    ['it is empty', '\uFEFF \r\n'],
    ['own.tmj, line 2: ', '{"layers":\n[{'],
    ['it is nested more than 32 levels deep', '{"layers":['.repeat(1000)],
    ['not counting its tile layers', `{"layers": [], "note": "${'a'.repeat(4_000_000)}"}`],
  ].map(([problem, text]) => ({ problem, text })),
)('$problem', ({ problem, text }) => {
  expect(refusalOf({ name: 'own.tmj', text })).toContain(problem);
});

test('a level that comes from no map gets the same checks of its shapes', () => {
  const { level } = readMap(mapOf([rock, start, goal]));
  expect(checkLevel(level)).toBeUndefined();
  expect(checkLevel({ ...level, start: { x: 1, y: 12 } })).toMatch(/^start: it is buried in rock/);
  const rocks = [...level.rocks, pointsOf('0,0 2,2 2,0 0,2')];
  expect(checkLevel({ ...level, rocks })).toMatch(/^rocks\[1\]: its outline crosses/);
});

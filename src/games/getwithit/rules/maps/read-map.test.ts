import { describe, expect, test } from 'vitest';
import { BARE, fixture, mapOf, mapWith, pointsOf, propertiesOf } from '../../testing/maps/fixtures.ts';
import { readMap } from './read-map.ts';

const levelOf = (source) => readMap(source).level;
const box = (x, y, width, height, angle = 0) => ({ x, y, width, height, angle });
const [RIGHT_ANGLE, HALF_TURN] = [Math.PI / 2, Math.PI].map((angle) => Number(angle.toFixed(6)));

describe('maps that Tiled exported', () => {
  test('every class, with its properties and its defaults', () => {
    expect(readMap(fixture('everything.tmj'))).toEqual({
      warnings: [],
      level: {
        id: 'test:everything',
        name: 'Crème & Jam',
        formerIds: [],
        parSeconds: 75,
        scenery: 'foundry',
        rocks: [pointsOf('0,10 40,10 40,12 0,12')],
        start: { x: 1, y: 10 },
        goal: { ...box(38, 8.5, 2, 3), figure: 'lady', lines: [{ speaker: 'Dame Isolde', text: 'Tea?' }] },
        traps: [],
        enemies: [
          { ...box(10, 9.5, 1, 1), enemy: 'getwithit:goblin' },
          { ...box(13, 9.5, 1, 1), enemy: 'getwithit:goblin' },
          { ...box(20, 8, 8, 4), enemy: 'getwithit:demon' },
        ],
        // 100.333 px is 3.13540625 m, and a thousandth of a pixel up rounds to 0, not to -0.
        coins: [{ x: 3.1354, y: 0 }],
        // It was placed 5 px into the floor.
        checkpoints: [{ x: 25, y: 10 }],
        dialogues: [
          {
            ...box(3.5, 8.5, 1, 3),
            lines: [
              { speaker: '', text: 'A door creaks.' },
              { speaker: 'Gavel', text: 'Order!' },
              { speaker: 'Gavel', text: 'I said *order*.' },
            ],
          },
        ],
        movers: [
          { ...box(16.5, 4.25, 3, 0.5), travel: { x: -4, y: 1.5 }, seconds: 2.5, phasePercent: 50 },
          { ...box(1, 0.5, 2, 1), travel: { x: 0, y: 2 }, seconds: 4, phasePercent: 0 },
        ],
        crumbling: [box(29, 6.25, 2, 0.5)],
        lessons: [{ ...box(6, 9, 2, 2), lesson: 'hook' }],
        props: [{ x: 31.25, y: 10, sprite: 'barrel' }],
        route: [],
      },
    });
  });

  test('the offsets of groups and layers add up, hidden things count, and the tile size does not', () => {
    // The deep layer is shifted by (64 - 320 + 8, -32 + 16 + 0.5) px, and the hidden one by (64, -32).
    expect(levelOf(fixture('nested.tmj'))).toMatchObject({
      rocks: [pointsOf('-7.75,9.5156 12.25,9.5156 12.25,10.5156 -7.75,10.5156')],
      start: { x: -6.5, y: 9.0156 },
      goal: { ...box(6, 7.5, 2, 3), figure: 'door', lines: [] },
      coins: [{ x: 2.5, y: -0.75 }],
      route: [
        { x: 0, y: 0, move: 'walk', forCoins: false },
        { x: 2, y: 1, move: 'vault', forCoins: true },
        { x: 3, y: 1, move: 'walk', forCoins: false },
      ],
    });
  });

  test('objects turn clockwise about their origin, and a polygon loses its repeated corners', () => {
    expect(levelOf(fixture('turned.tmj'))).toMatchObject({
      rocks: [
        pointsOf('10,10 10,14 9,14 9,10'),
        pointsOf('20,10 20,13 23,13 23,10 22,10 22,12 21,12 21,10'),
        pointsOf('30,10 28,10 30,9'),
      ],
      traps: [
        { ...box(2.5, 3.75, 3, 0.5, -HALF_TURN), trap: 'getwithit:spikes' },
        { ...box(7.5, 3, 2, 1, RIGHT_ANGLE), trap: 'getwithit:rusted-spikes' },
        // (cos 30° - sin 30° / 2, sin 30° + cos 30° / 2)
        { ...box(0.616, 0.933, 2, 1, 0.523599), trap: 'getwithit:rusted-spikes' },
      ],
      start: { x: 1.5, y: 10 },
      // A circle's centre swings to √½ m below its origin, and its bottom is a radius lower.
      checkpoints: [{ x: 16, y: 5.2071 }],
      enemies: [box(24, 3, 2, 4)],
    });
  });

  test('a tile stands on its origin unless its tileset says otherwise, and lends its class and properties', () => {
    expect(readMap(fixture('tiles.tmj'))).toMatchObject({
      warnings: [],
      level: {
        rocks: [pointsOf('0,10 10,10 10,11 0,11')],
        start: { x: 1.5, y: 10 },
        goal: box(8, 8.5, 2, 3),
        coins: [{ x: 3.5, y: 7.5 }],
        props: [{ x: 5.5, y: 10, sprite: 'barrel' }],
        traps: [box(0.5, 1, 2, 1, RIGHT_ANGLE)],
        dialogues: [{ lines: [{ speaker: 'Gavel', text: '"data": [1, 2]' }] }],
      },
    });
  });

  test.each([
    ['`class` for `type`', (text) => text.replace(/"type":("(?:rock|start|goal|mover)")/g, '"class":$1')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF, in its texts too', (text) => text.replaceAll('\n', '\r\n').replaceAll('\\n', '\\r\\n')],
    ['no spaces', (text) => JSON.stringify(JSON.parse(text))],
    ['ten million tiles', (text) => text.replace('"data":[', `"data":[${'0, '.repeat(10_000_000)}`)],
    ['10 MB of base64', (text) => text.replace(/"data":\[.*?\]/, `"data":"${'A+\\/'.repeat(2_500_000)}"`)],
    [
      'properties as one object of texts',
      (text) =>
        JSON.stringify(JSON.parse(text), (key, list) =>
          key === 'properties' ? Object.fromEntries(list.map(({ name, value }) => [name, `${value}`])) : list,
        ),
    ],
  ])('a map with %s gives the same level', (_, edit) => {
    const source = fixture('everything.tmj');
    const text = edit(source.text);
    expect(text === source.text).toBe(false);
    expect(readMap({ ...source, text })).toEqual(readMap(source));
  });
});

test.each([
  ['maps/old mill.tmj', 'old mill'],
  ['C:\\maps\\v1.2.json', 'v1.2'],
  [`${'a'.repeat(50)}.tmj`, 'a'.repeat(40)],
  ['.tmj', 'Untitled'],
])('with no properties, %s is named after its file', (file, name) => {
  const level = levelOf({ ...mapOf(Object.values(BARE)), name: file });
  expect(level).toMatchObject({ id: 'map:own', name, scenery: 'gatehouse' });
  expect(level).not.toHaveProperty('parSeconds');
});

test('feet up to half a metre into a slope, or into rocks that overlap, are lifted to the surface', () => {
  const slope = { type: 'rock', x: 0, y: 320, polygon: pointsOf('0,0 64,-16 64,0') };
  const level = levelOf(mapOf([BARE.rock, slope, { ...BARE.start, y: 328 }, BARE.goal]));
  expect(level.start).toEqual({ x: 1, y: 9.75 });
});

test.each([
  ['Gavel:Order!', 'Gavel', 'Order!'],
  ['  Sir Dunstan :  Note: ouch ', 'Sir Dunstan', 'Note: ouch'],
  ['It is 10:30', 'Ann', 'It is 10:30'],
  ['Well, then: onward', 'Ann', 'Well, then: onward'],
  ['There is only one rule: up', 'Ann', 'There is only one rule: up'],
  ['Gavel:\nOrder!', 'Gavel', 'Order!'],
  [': Silence falls.', '', 'Silence falls.'],
])('after Ann has spoken, %j is said by %j', (row, speaker, text) => {
  const { dialogues } = levelOf(
    mapWith({ type: 'dialogue', ...propertiesOf({ text: `Ann: Hello\n${row}` }) }),
  );
  expect(dialogues[0].lines.slice(1)).toEqual([{ speaker, text }]);
});

describe('warnings', () => {
  test.each([
    [
      { type: 'gobiln' },
      'gobiln 9: the class "gobiln" is unknown, so it is left out. Did you mean "goblin"?',
    ],
    [{ type: 'Rusty spike' }, 'Did you mean "rusted-spikes"?'],
    [{ type: 'player start' }, 'Did you mean "start"?'],
    [{ type: 'constructor' }, 'Known: rock, start, goal'],
    [{ name: 'Coin' }, `object 9 "Coin": it has no class, and is left out. Its name does not count`],
    [{}, 'object 9: it has no class, and is left out'],
    [{ type: 'mover' }, 'mover 9: it does not move'],
    [
      { type: 'mover', ...propertiesOf({ dx: 32, secs: 2 }) },
      '"secs" is unknown, and is ignored. Did you mean "seconds"?',
    ],
    [{ type: 'mover', ...propertiesOf({ dx: 32, phase: 0.5 }) }, 'only 0.5 percent'],
    [{ type: 'coin', y: 330 }, 'coin 9: it is inside rock'],
  ])('%j', (object, warning) => {
    expect(readMap(mapWith(object)).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test("a class is not guessed from the layer's, nor from a tileset in another file", () => {
    const layers = [
      { objects: [...Object.values(BARE), { id: 8, gid: 1, x: 0, y: 0 }] },
      { class: 'coins', objects: [{ id: 9, x: 0, y: 0 }] },
    ];
    const { level, warnings } = readMap(mapOf([], { layers, tilesets: [{ firstgid: 1, source: 'a.tsx' }] }));
    expect(level.coins).toEqual([]);
    expect(warnings).toEqual([
      expect.stringMatching(/object 8: .*only if its tileset is embedded/),
      expect.stringMatching(/object 9: .*Its layer's class does not count: .* to "coin"/),
    ]);
  });

  test('past ten, they are only counted', () => {
    const { warnings } = readMap(mapOf([...Object.values(BARE), ...Array(500).fill({ x: 0, y: 0 })]));
    expect(warnings.slice(10)).toEqual(['own.tmj: 500 warnings in all']);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import {
  at,
  board,
  bow,
  content,
  contentWith,
  enemy,
  fireball,
  potion,
  type Situation,
  sword,
  type TestRun,
} from '../testing/board.ts';
import { withUnseenMinesMoved } from '../testing/decoy.ts';
import { thingAt } from './board.ts';
import { attackCost, perilOf } from './forecast.ts';
import { DIRECTIONS, neighbour } from './grid.ts';

const RIGHT = { type: 'move', direction: 'right' } as const;
const perilOfRight = (run: TestRun) => perilOf(run.encounter, RIGHT);

describe('the cost of an attack', () => {
  test.each([
    ['bare hands on a 5', [], enemy('slime', 5), 5, 5],
    ['a 3 on a 5', [sword(1), sword(3)], enemy('slime', 5), 2, 2],
    ['a 9 on a 5', [sword(9)], enemy('slime', 5), 0, 0],
    ['a 4 on a mirror', [sword(4)], enemy('mirror', 0), 4, 4],
    ['bare hands on a dice', [], enemy('dice', null), 1, 12],
    ['a 5 on a dice', [sword(5)], enemy('dice', null), 0, 7],
    ['a 5 on a dice that shows 8', [sword(5)], enemy('dice', 8), 3, 3],
  ])('with %s', (_, bag, foe, min, max) => {
    expect(attackCost(board('@', { bag }).encounter, foe)).toEqual({ min, max });
  });

  test('follows the grip and the resistance', () => {
    const run = board('@', { bag: [sword(6)] }).play({ type: 'wield', grip: 'hands' });
    expect(attackCost(run.resist(50).encounter, enemy('slime', 8))).toEqual({ min: 4, max: 4 });
  });
});

describe('peril', () => {
  test('is certain when an attack costs all the health, and absent with 1 to spare', () => {
    const source = { cause: 'clash', enemy: 'crawler:slime' };
    expect(perilOfRight(board('@ 5', { health: 5 }))).toEqual({ kind: 'damage', certain: true, source });
    expect(perilOfRight(board('@ 5', { health: 6 }))).toBeUndefined();
  });

  test("counts the rest of the turn: an archer's arrow, a reflected shot, the Fang", () => {
    expect(perilOfRight(board('@ 5 A3', { health: 6 }))).toMatchObject({ source: { cause: 'arrow' } });
    expect(perilOfRight(board('@ 5 A3', { health: 6, passives: ['vampire-fang'] }))).toBeUndefined();
    expect(perilOfRight(board('@ . M', { health: 1, bag: [bow(1)] }))).toMatchObject({ certain: true });
  });

  test('does not count on a dodge or a critical strike', () => {
    const run = board('@ 6', { health: 3, bag: [sword(3)], passives: ['dodge', 'critical-strike'] });
    expect(perilOfRight(run)).toMatchObject({ kind: 'damage' });
  });

  test('from a dice is uncertain, unless every roll kills or none does', () => {
    expect(perilOfRight(board('@ ?', { health: 1 }))).toMatchObject({ certain: true });
    expect(perilOfRight(board('@ ?', { health: 2 }))).toMatchObject({ certain: false });
    expect(perilOfRight(board('@ ?', { health: 12 }))).toMatchObject({ certain: false });
    expect(perilOfRight(board('@ ?', { health: 13 }))).toBeUndefined();
  });

  test('allows for one dice rolling high and another low', () => {
    // A 12 leaves 1 health. If the second dice then falls to the first bow, the other bow hits the mirror.
    const run = board('@ ? ? M', { health: 13, bag: [bow(3), bow(3)] });
    expect(perilOfRight(run)).toMatchObject({ certain: false, source: { cause: 'reflection' } });
  });

  test("is found even among a pack's many wide dice", () => {
    const value = { min: 1, max: 99 };
    const modded = contentWith({
      enemies: [{ ...content.enemies.get('crawler:dice'), value }],
      items: [{ ...content.items.get('crawler:fireball'), targets: 5 }],
    });
    const run = board('@ ? ? ? ? ?\n.\n. . . . . A3', { content: modded, health: 1, bag: [fireball(10)] });
    expect(perilOf(run.encounter, { type: 'use', slot: 0 })).toMatchObject({ certain: true });
  });

  test('is found in a cast too', () => {
    const run = board('@ 1 1 A3', { health: 1, bag: [fireball(10)] });
    expect(perilOf(run.encounter, { type: 'use', slot: 0 })).toMatchObject({ certain: true });
  });

  test('from a mine is what the clues say, whichever tile is really mined', () => {
    expect(perilOfRight(board('@ *'))).toEqual({ kind: 'mine', certain: false });
    expect(perilOfRight(board('@ .\n*'))).toEqual({ kind: 'mine', certain: false });
    expect(perilOfRight(board('@ *\n#'))).toEqual({ kind: 'mine', certain: true });
    expect(perilOfRight(board('@ *', { blind: true }))).toBeUndefined();
  });

  test('from a known mine comes before anything that could follow the step', () => {
    const run = board('@ * ? M\n#', { health: 1, bag: [bow(3), bow(3)] });
    expect(perilOfRight(run)).toEqual({ kind: 'mine', certain: true });
  });

  test("includes the player's own flag", () => {
    expect(perilOfRight(board('@').play({ type: 'flag', tile: at(1, 0) }))).toEqual({ kind: 'flag' });
  });

  test('is absent from a bump, which takes no turn', () => {
    expect(perilOfRight(board('@ # A3', { health: 1 }))).toBeUndefined();
  });
});

describe('on any board', () => {
  const marks = fc.constantFrom(...'. . . # * 1 4 11 A1 A6 M ? ? b2'.split(' '));
  const rows = fc.array(fc.array(marks, { minLength: 4, maxLength: 4 }), { minLength: 3, maxLength: 3 });
  const items = fc.constantFrom(null, sword(2), sword(7), bow(1), bow(3), potion(3), fireball(10));
  const passives = fc.constantFrom(...content.passives.all.map(({ id }) => id.replace('crawler:', '')));
  const commands = fc.constantFrom(
    ...DIRECTIONS.map((direction) => ({ type: 'move', direction }) as const),
    ...[0, 1, 2].map((slot) => ({ type: 'use', slot }) as const),
  );
  const scenes = fc.record({
    drawing: rows.map((rows) =>
      rows.map((row, y) => (y === 1 ? row.with(1, '@') : row).join(' ')).join('\n'),
    ),
    resistance: fc.constantFrom(0, 50),
    situation: fc.record({
      seed: fc.string(),
      health: fc.oneof(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 14 })),
      bag: fc.tuple(items, items, items),
      passives: fc.array(passives, { maxLength: 8 }),
    }),
  });
  const runOf = (scene: { drawing: string; resistance: number; situation: Situation }) =>
    board(scene.drawing, scene.situation).resist(scene.resistance);
  const settings = { seed: 1, numRuns: sampleOrFull(400, 50_000) };

  test('no death comes unforeseen, and only luck escapes a certain one', () => {
    const property = fc.property(scenes, commands, (scene, command) => {
      const run = runOf(scene);
      const peril = perilOf(run.encounter, command);
      run.attempt(command);
      const lucky = run.events.some(
        (event) => event.type === 'dodged' || ('critical' in event && event.critical),
      );
      if (run.hero.health === 0) expect(peril).toBeDefined();
      else if (!lucky) expect(peril ?? {}).not.toMatchObject({ certain: true });
    });
    fc.assert(property, settings);
  });

  test('no attack costs more than was shown', () => {
    const property = fc.property(scenes, fc.constantFrom(...DIRECTIONS), (scene, direction) => {
      const run = runOf(scene);
      const foe = thingAt(run.board, neighbour(run.board.heroTile, direction) ?? run.board.heroTile);
      fc.pre(foe?.kind === 'enemy');
      const { max } = attackCost(run.encounter, foe);
      const { events } = run.move(direction);
      const stepped = events.findIndex(({ type }) => type === 'stepped');
      const blow = events.slice(0, stepped < 0 ? undefined : stepped).find((event) => event.type === 'hurt');
      expect(blow?.amount ?? 0).toBeLessThanOrEqual(max);
    });
    fc.assert(property, settings);
  });

  test('a forecast changes nothing, and tells nothing of unseen mines or rolls to come', () => {
    const property = fc.property(scenes, commands, fc.boolean(), (scene, command, blind) => {
      const run = runOf(scene);
      run.board.blind = blind;
      const before = structuredClone(run.state);
      const decoy = { ...withUnseenMinesMoved(run.board, 1), seed: 'another', luck: [1, 2, 3, 4] };
      expect(perilOf({ ...run.encounter, board: decoy }, command)).toEqual(perilOf(run.encounter, command));
      expect(run.state).toEqual(before);
    });
    fc.assert(property, settings);
  });
});

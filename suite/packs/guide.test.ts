// Follows docs/modding.md as its reader would.

import { join, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fivefold } from '../../src/cli/testing/fivefold.ts';
import { ticksIn } from '../../src/engine/core/game.ts';
import { scratchFolder } from '../../src/engine/testing/scratch.ts';
import { contentModel as crawlerModel } from '../../src/games/crawler/rules/content.ts';
import { crawler } from '../../src/games/crawler/rules/game.ts';
import { generateRoom } from '../../src/games/crawler/rules/generate.ts';
import { statOf } from '../../src/games/crawler/rules/hero.ts';
import { board, ENDLESS, sword } from '../../src/games/crawler/testing/board.ts';
import { contentModel as xenocoreModel } from '../../src/games/xenocore/rules/content.ts';
import { lastRoom, layoutOf, placeOf } from '../../src/games/xenocore/rules/route.ts';
import { wavesOf } from '../../src/games/xenocore/rules/waves.ts';
import { POST } from '../../src/games/xenocore/testing/content.ts';
import { goThrough, stageOf, winFight } from '../../src/games/xenocore/testing/journey.ts';
import { at, newRun, Scene, scene } from '../../src/games/xenocore/testing/scene.ts';
import { GUIDE, GUIDE_PACKS } from './examples.ts';

const MODELS = { crawler: crawlerModel, xenocore: xenocoreModel };
const packNamed = (name: string) => GUIDE_PACKS.find((pack) => pack.name === name);
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const TRANSCRIPTS = [...GUIDE.matchAll(/```console\n\$ npm run -s fivefold -- check (\S+)\n(.*?)```/gs)].map(
  ([, name, output]) => ({ name, output }),
);

test('every pack and transcript in the guide is one that is tested here', () => {
  expect(GUIDE_PACKS.map(({ name }) => name)).toEqual([
    'axe.json',
    'sniper.json',
    'fangs.json',
    'marsh.json',
  ]);
  expect(GUIDE.match(/```json/g)).toHaveLength(GUIDE_PACKS.length);
  expect(TRANSCRIPTS.map(({ name }) => name)).toEqual(['axe.json', 'fangs.json', 'fangs.json']);
  expect(GUIDE.match(/```console/g)).toHaveLength(TRANSCRIPTS.length);
});

test.each(GUIDE_PACKS)('$name loads with no warning, and replaces nothing', (pack) => {
  expect(MODELS[pack.game].inspect(pack)).toMatchObject({ warnings: [], replaced: [] });
});

describe('`check` prints what the guide shows', () => {
  const [axe, fangs, misspelt] = TRANSCRIPTS;

  function check(...packs: { name: string; text: string }[]) {
    const folder = scratchFolder(Object.fromEntries(packs.map(({ name, text }) => [name, text])));
    const { status, stdout, stderr } = fivefold('check', ...packs.map(({ name }) => join(folder, name)));
    return {
      status,
      stdout: stdout.replaceAll(folder + sep, ''),
      stderr: stderr.replaceAll(folder + sep, ''),
    };
  }

  test('for the good packs', () => {
    expect(check(packNamed(axe.name), packNamed(fangs.name))).toEqual({
      status: 0,
      stdout: axe.output + fangs.output,
      stderr: '',
    });
  });

  test('for a misspelt id', () => {
    const { name, text } = packNamed(misspelt.name);
    expect(check({ name, text: text.replace('"status": "mine:venom"', '"status": "mine:vemon"') })).toEqual({
      status: 1,
      stdout: '',
      stderr: misspelt.output,
    });
  });
});

/** Everything with this id in the first fifty rooms of a few seeds. */
function laidOut(content, id: string) {
  const rooms = upTo(6).flatMap((seed) => upTo(50).map((room) => generateRoom(content, `${seed}`, room)));
  return rooms.flatMap(({ things }) => things.filter((thing) => thing?.id === id));
}

describe('the axe', () => {
  const { content, art } = crawlerModel.load([packNamed('axe.json')]);

  test('lies in the first room of the seed in the link, and has its picture', () => {
    const [, seed] = GUIDE.match(/#\/crawler\?seed=(\w+)/);
    const { things } = crawler.start(content, { seed, setup: ENDLESS }).board;
    expect(things).toContainEqual(expect.objectContaining({ kind: 'weapon', id: 'mine:war-axe' }));
    expect(art.get(content.weapons.get('mine:war-axe').sprite)).toContain('<path');
  });

  test('is worth 3 to 5', () => {
    expect(new Set(laidOut(content, 'mine:war-axe').map(({ value }) => value))).toEqual(new Set([3, 4, 5]));
  });

  test('is picked up, and covers that much of an enemy', () => {
    const marked = { kind: 'weapon', id: 'mine:war-axe', value: 4, boost: 0 };
    const run = board('@ X 6', { content, marked, health: 20 }).move('right', 'right');
    expect(run.enemies).toEqual([]);
    expect(run.hero.health).toBe(20 - (6 - 4));
  });
});

describe('the sniper, the meteor and troll blood', () => {
  const { content } = crawlerModel.load([packNamed('sniper.json')]);

  test.each(['mine:sniper', 'mine:meteor', 'mine:troll-blood'])('%s turns up in rooms', (id) => {
    expect(laidOut(content, id)).not.toEqual([]);
  });

  test("each of the sniper's shots takes 2 health", () => {
    const marked = { kind: 'enemy', id: 'mine:sniper', value: 3, worth: 3 };
    const run = board('@ . . . . X', { content, marked, health: 20 }).move('right', 'left', 'right', 'left');
    const shots = run.eventsOf('enemyShot').length;
    expect(shots).toBeGreaterThan(0);
    expect(run.hero.health).toBe(20 - 2 * shots);
  });

  test('the meteor hits the four closest enemies', () => {
    const bag = [{ kind: 'fireball', id: 'mine:meteor', value: 5, boost: 0 }];
    expect(board('@ 9 9 9 9 9', { content, bag }).use(0).enemies).toEqual([4, 4, 4, 4, 9]);
  });

  test('each copy of troll blood costs 30, adds 4 to the most health, and heals 2 on a kill', () => {
    const marked = { kind: 'passive', id: 'mine:troll-blood' };
    const run = board('@ X X 3', { content, marked, gold: 60, health: 5, bag: [sword(3)] });
    const most = statOf(content, run.hero, 'maxHealth');
    run.move('right').buy().move('right').buy();
    expect(run.hero.gold).toBe(0);
    expect(statOf(content, run.hero, 'maxHealth')).toBe(most + 2 * 4);
    const { health } = run.hero;
    expect(run.move('right').hero.health).toBe(health + 2 * 2);
  });
});

/** A bare Xenocore room, played by the rules of this content. */
function roomWith(content, staging) {
  const { state } = scene(staging);
  // An arena keeps the content that it was first played with, and a copy of it does not.
  return new Scene(
    { ...state, encounter: { ...state.encounter, arena: { ...state.encounter.arena } } },
    content,
  );
}

describe('fangs', () => {
  const { content } = xenocoreModel.load([packNamed('fangs.json')]);

  function holding(rank: number, distance: number) {
    const build = [{ type: content.upgrades.get('mine:fangs'), rank }];
    return roomWith(content, { build, enemies: [at(POST, distance)] });
  }

  test('is offered after the choices that `check` printed', () => {
    const [, seed, first, door] = TRANSCRIPTS[1].output.match(
      /seed (\w+), .* taking (.+) and the (\w+) door/,
    );
    expect(GUIDE).toContain(`#/xenocore?seed=${seed}`);
    const run = winFight(newRun(seed, [], content));
    const offered = () => stageOf(run, 'cards').cards.map(({ type }) => type.name);
    expect(run.input({ type: 'take', card: offered().indexOf(first) })).toBe('ok');
    const chosen = run.state.doors.findIndex(({ kind }) => kind === door);
    winFight(goThrough(run, chosen));
    expect(offered()).toContain('Fangs');
  });

  test.each([2, 3, 4])(
    'poisons what the boomerang hits, twice a second for three seconds, for %i',
    (amount) => {
      const room = holding(amount - 2, 200).press('throw');
      room.next('hurt');
      // Out of the boomerang's way back, so that the venom is not renewed.
      room.foe().y += 200;
      room.play(5);
      const pulses = room.hitsOn(room.foe(), 'Venom');
      expect(room.hitsOn(room.foe(), 'Boomerang')).toHaveLength(1);
      expect(pulses.map((hit) => hit.amount)).toEqual(Array(6).fill(amount));
      expect(pulses[1].tick - pulses[0].tick).toBe(ticksIn(0.5));
    },
  );

  test('does not poison what the spin hits', () => {
    const room = holding(0, 60).press('spin').play(2);
    expect(room.damageTo(room.foe())).toBeGreaterThan(0);
    expect(room.hitsOn(room.foe(), 'Venom')).toEqual([]);
  });
});

describe('the marsh', () => {
  const { content } = xenocoreModel.load([packNamed('marsh.json')]);

  function regionsWhere(isThere: (seed: string, room: number) => boolean) {
    const rooms = upTo(20).flatMap((seed) =>
      upTo(lastRoom(content)).filter((room) => isThere(`${seed}`, room)),
    );
    return [...new Set(rooms.map((room) => placeOf(content, room).region.id))];
  }

  test('alone has the stomper and the island', () => {
    const spawnsOf = (seed, room) =>
      wavesOf(content, { seed, room, hardships: [], elementalTaken: 0 }).flat();
    const hasStomper = (seed, room) => spawnsOf(seed, room).some(({ type }) => type.id === 'mine:stomper');
    expect(regionsWhere(hasStomper)).toEqual(['xenocore:marsh']);
    expect(regionsWhere((seed, room) => layoutOf(content, seed, room).id === 'mine:island')).toEqual([
      'xenocore:marsh',
    ]);
  });

  test('has enemies of its own that take 2 of the threat each', () => {
    const own = content.regions[0].roster.filter(({ enemy }) => enemy !== 'mine:stomper');
    expect(new Set(own.map(({ threat }) => threat))).toEqual(new Set([2]));
  });

  test('the stomper chases the hero, and slams for 10', () => {
    const room = roomWith(content, { enemies: [at(content.bodies.get('mine:stomper'), 300)] });
    expect(room.next('hurt')).toMatchObject({ bodyId: room.hero.id, amount: 10 });
  });
});

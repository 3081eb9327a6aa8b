import { expect, test } from 'vitest';
import { heroOf } from '../../../engine/arena/bodies.ts';
import { flail } from '../../../engine/bots/flailing.ts';
import { BOT_NAMES } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import type { Card } from '../rules/content-types.ts';
import { playTick } from '../rules/controls.ts';
import { xenocore } from '../rules/game.ts';
import { ACTIONS } from '../rules/pad.ts';
import { enterRoom } from '../rules/rooms.ts';
import { doorSpots } from '../rules/run.ts';
import type { Reward, State } from '../rules/state.ts';
import { worthOf } from './appraisal.ts';
import { autoplay } from './autoplay.ts';
import { chooseCarelessly, chooseWithCare } from './choices.ts';
import { createFighter } from './fighter.ts';
import { playRun } from './player.ts';
import { EXPERT } from './skill.ts';

const { content } = xenocore.content.load();
const HEALTHY = { health: 100, vitality: 0, energy: 0, coins: 0 };

function inRoom(room: number): State {
  const state = xenocore.start(content, { seed: 'bots', setup: autoplay.setup });
  return enterRoom(content, { ...state, room }, HEALTHY, 0);
}

function card(name: string, rank = 0): Card {
  return { type: content.upgrades.get(`xenocore:${name}`), rank };
}

test.each(BOT_NAMES)('%s holds each pad for a tenth of a second, and ignores what is to come', (name) => {
  const state = inRoom(5);
  const [bot, twin] = [1, 2].map(() => autoplay.createBot(name, content, openStream('bots', 'bot')));
  const changes: number[] = [];
  let last: unknown;
  while (state.stage.kind === 'fight' && !state.outcome && state.tick < ticksIn(10)) {
    const arena = { ...state.encounter.arena, waves: [], luck: [1, 2, 3, 4] };
    const pad = bot.decide(state);
    expect(twin.decide({ ...state, seed: 'another', encounter: { ...state.encounter, arena } })).toEqual(pad);
    if (String(pad) !== String(last)) changes.push(state.tick);
    last = pad;
    xenocore.step(content, state, pad, ignoreEvent);
  }
  expect(Math.min(...changes.slice(1).map((tick, at) => tick - changes[at]))).toBeGreaterThanOrEqual(6);
});

test('a fighter clears an encounter with no run around it', () => {
  const { encounter } = inRoom(3);
  const fight = createFighter(content, EXPERT, openStream('bots', 'bot'));
  while (!encounter.arena.cleared && encounter.arena.tick < ticksIn(60))
    playTick(content, encounter, fight(encounter), ignoreEvent);
  expect(encounter.arena.cleared).toBe(true);
});

test.each(content.layouts.all)('a bot finds a door from every corner of $name', (layout) => {
  const { floor, width, height } = layout.terrain;
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
  for (const [door, corner] of corners.entries()) {
    const state = inRoom(2);
    const stream = openStream(layout.id, 'bot');
    const gapTo = ({ x, y }) => Math.abs(x - corner.x) + Math.abs(y - corner.y);
    Object.assign(state.encounter.arena, { layout, waves: [], zones: [], cleared: true });
    Object.assign(heroOf(state.encounter.arena), floor.toSorted((a, b) => gapTo(a) - gapTo(b))[0]);
    state.stage = { kind: 'doors' };
    const chooser = { ...chooseCarelessly(stream), door: () => door % doorSpots(state).length };
    const bot = playRun(content, () => flail(stream, ACTIONS.length), chooser);
    while (state.room === 2 && state.tick < ticksIn(15))
      xenocore.step(content, state, bot.decide(state), ignoreEvent);
    expect(state.room).toBe(3);
  }
});

test('a card is worth more when rarer, and less when it replaces one', () => {
  const common = worthOf(content, [], card('hive-throw'));
  expect(worthOf(content, [], card('hive-throw', 2))).toBeGreaterThan(common);
  expect(worthOf(content, [card('grave-throw')], card('hive-throw'))).toBeLessThan(common / 2);
});

test('the expert goes to its favourite element, unless it is badly hurt', () => {
  const state = inRoom(2);
  const doors: Reward[] = ['xenocore:rust', 'xenocore:null'].map((element) => ({ kind: 'element', element }));
  state.doors = [...doors, { kind: 'health' }];
  const chooser = chooseWithCare(content, 'xenocore:null');
  expect(chooser.door(state)).toBe(1);
  heroOf(state.encounter.arena).health = 10;
  expect(chooser.door(state)).toBe(2);
});

import { describe, expect, test } from 'vitest';
import { distance } from '../../../engine/arena/geometry.ts';
import { EXPERT } from '../../../engine/bots/skill.ts';
import { BOT_NAMES, type BotName } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { least } from '../../../engine/core/maths.ts';
import { openStream } from '../../../engine/core/random.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { playTick } from '../rules/encounter.ts';
import { stillshot } from '../rules/game.ts';
import { heroIn } from '../rules/gear/hero.ts';
import { HEAL, type Outing, outing, TAKE } from '../testing/outing.ts';
import { type Data, idOf, plainWith, rowsWith } from '../testing/plain.ts';
import { autoplay } from './autoplay.ts';
import { chooseWithCare } from './choices.ts';
import { createFighter } from './fighter.ts';

const SHIPPED = stillshot.content.load();
const SKILLED = ['novice', 'expert'] as const;

function botFor({ content }: Outing, name: BotName) {
  return autoplay.createBot(name, content, openStream('bots', 'bot'));
}

function letPlay(run: Outing, name: BotName, isDone: (run: Outing) => unknown): Outing {
  const bot = botFor(run, name);
  return run.playUntil(isDone, () => bot.decide(run.state));
}

function after(seconds: number) {
  return ({ arena }: Outing) => arena.tick >= ticksIn(seconds);
}

/** The first fight, with these rows and other changes to the plain content. */
function inRoom(rows: Record<number, string>, changes: Record<string, Record<string, Data>> = {}): Outing {
  const layouts = { field: { rows: rowsWith(rows) }, glade: null, lawn: null };
  return outing({ loaded: plainWith({ ...changes, layouts }) }).skipTo(1);
}

test.each(BOT_NAMES)('%s holds each pad for a tenth of a second, and ignores what is to come', (name) => {
  const run = outing({ loaded: SHIPPED }).skipTo(8);
  const [bot, twin] = [botFor(run, name), botFor(run, name)];
  const { state } = run;
  const changes: number[] = [];
  let last: unknown;
  while (!state.offer && !state.outcome && state.tick < ticksIn(10)) {
    const arena = { ...state.encounter.arena, waves: [], luck: [1, 2, 3, 4] };
    const pad = bot.decide(state);
    const blind = { ...state, seed: 'another', route: [], encounter: { ...state.encounter, arena } };
    expect(twin.decide(blind)).toEqual(pad);
    if (String(pad) !== String(last)) changes.push(state.tick);
    last = pad;
    run.send(pad);
  }
  expect(changes.length).toBeGreaterThan(2);
  expect(Math.min(...changes.slice(1).map((tick, at) => tick - changes[at]))).toBeGreaterThanOrEqual(6);
});

describe.each(SKILLED)('the %s', (name) => {
  test('stands still to shoot at what is in range, and loses no attack', () => {
    const run = inRoom({});
    run.place('post', 0, 280);
    letPlay(run, name, after(5));
    expect(run.seen('fired')).toHaveLength(10);
  });

  test('goes round a wall for a line of sight, by the way that has no spikes', () => {
    const run = inRoom({ 11: '.#######^##' });
    run.place('dummy', 100, 400);
    letPlay(run, name, ({ arena }) => arena.cleared);
    expect(run.hero.health).toBe(100);
    expect(run.arena.tick).toBeLessThan(ticksIn(6));
  });

  test('brings a short weapon into range', () => {
    const run = inRoom({}, { shots: { arrow: { range: 220 } } });
    const dummy = run.place('dummy', 0, 600);
    letPlay(run, name, ({ arena }) => arena.cleared);
    expect(distance(run.hero, dummy)).toBeLessThan(220);
  });

  test('closes in on an enemy that three minutes of shooting have not felled', () => {
    const run = inRoom({}, { enemies: { post: { health: 1e6 } } });
    const post = run.place('post', 0, 280);
    expect(distance(letPlay(run, name, after(179)).hero, post)).toBeGreaterThan(250);
    expect(distance(letPlay(run, name, after(185)).hero, post)).toBeLessThan(180);
  });

  test('meets the angel, and wins a whole chapter', () => {
    const run = letPlay(outing(), name, ({ state }) => state.outcome);
    expect(run.seen('offered').filter(({ from }) => from === 'angel')).toHaveLength(2);
    expect(run.state.outcome).toBe('won');
  });
});

test('the expert dodges shots that hit a hero who stands, and still shoots', () => {
  const moves = [{ windUp: 0.5, cooldown: 1, actions: [{ do: 'fire', shot: idOf('pellet'), from: 'self' }] }];
  const [standing, dodging] = [1, 2].map(() => {
    const run = inRoom(
      {},
      {
        enemies: { post: { phases: [{ steer: 'chase', near: 0, moves }] } },
        shots: { pellet: { look: 'orb', damage: 10, speed: 240, range: 1100, radius: 10 } },
      },
    );
    run.place('post', 0, 300);
    return run;
  });
  standing.play(ticksIn(9));
  letPlay(dodging, 'expert', after(9));
  expect(standing.hero.health).toBeLessThanOrEqual(60);
  // It overlooks one attack in twenty.
  expect(dodging.hero.health).toBeGreaterThanOrEqual(90);
  expect(dodging.seen('fired').length).toBeGreaterThan(standing.seen('fired').length * 0.75);
});

test('a fighter clears an encounter with no run around it', () => {
  const { content, state, arena } = outing({ loaded: SHIPPED }).skipTo(3);
  const { attack } = heroIn(content, state.outfit);
  const fight = createFighter(content, attack, EXPERT, openStream('bots', 'bot'));
  while (!arena.cleared && arena.tick < ticksIn(60))
    playTick(content, state.encounter, attack, fight(state.encounter), ignoreEvent);
  expect(arena.cleared).toBe(true);
});

test.each(SHIPPED.content.layouts.all)('a bot finds the door from every corner of $name', (layout) => {
  const { floor, width, height } = layout.terrain;
  for (const corner of [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })))) {
    const run = outing({ loaded: SHIPPED });
    run.arena.layout = layout;
    Object.assign(
      run.hero,
      least(floor, (spot) => distance(spot, corner)),
    );
    letPlay(run, 'novice', ({ state }) => state.room === 1);
    expect(run.state.tick).toBeLessThan(ticksIn(15));
  }
});

describe('the expert judges cards that it has never met', () => {
  const damage = (increase: number) => ({ modifiers: [{ stat: 'damage', increase }] });
  const onHit = (amount: number) => ({ rules: [{ on: 'hit', actions: [{ do: 'damage', amount }] }] });
  const twin = { operations: [{ op: 'abreast', count: 2, gap: 10 }] };

  test.each([
    { why: 'the larger bonus', worse: damage(10), better: damage(30) },
    { why: 'a second arrow over half as much again', worse: damage(50), better: twin },
    {
      why: 'less a penalty',
      worse: { ...twin, penalty: [{ stat: 'damage', multiply: 0.6 }] },
      better: damage(50),
    },
    { why: 'a rule that doubles each hit', worse: damage(30), better: onHit(10) },
    { why: 'not a rule that adds a tenth', worse: onHit(1), better: damage(30) },
  ])('$why', ({ worse, better }) => {
    const abilities = { worse: { family: 'body', ...worse }, better: { family: 'body', ...better } };
    const { content, state } = outing({ loaded: plainWith({ abilities }) });
    const cards = ['worse', 'better'].map((name) => ({ type: content.abilities.get(idOf(name)), rank: 0 }));
    expect(chooseWithCare(content)(state, { from: 'level', cards })).toEqual({ type: 'take', card: 1 });
  });

  test('and takes healing in place of a blessing only when badly hurt', () => {
    const run = outing({
      loaded: plainWith({ abilities: { might: { family: 'blessing', ...damage(25) } } }),
    });
    const offer = { from: 'angel', cards: [{ type: run.content.abilities.get(idOf('might')), rank: 0 }] };
    const choose = chooseWithCare(run.content);
    run.hero.health = 90;
    expect(choose(run.state, offer)).toEqual(TAKE);
    run.hero.health = 20;
    expect(choose(run.state, offer)).toEqual(HEAL);
  });
});

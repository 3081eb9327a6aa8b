import { describe, expect, test } from 'vitest';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import type { Effective } from '../../../engine/arena/types.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { FIRINGS_PER_TICK } from '../../../engine/effects/queue.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { type Build, withCard } from '../rules/build.ts';
import type { Upgrade } from '../rules/content-types.ts';
import { xenocore } from '../rules/game.ts';
import { language } from '../rules/language.ts';
import { BOUTS, type Bout, isOver, SKIRMISH, script, startBout } from '../testing/bouts.ts';
import { leastBuildFor, withAllItMakes } from '../testing/builds.ts';
import { cardOf, content, must } from '../testing/content.ts';
import { Scene, TOUGH } from '../testing/scene.ts';

const UPGRADES = content.upgrades.all;
const EPIC = 2;
const CHECK_TICKS = 30;
const TWIN_TICKS = ticksIn(0.5);

function playOut(room: Scene, bout: Bout): Scene {
  while (!isOver(room, bout)) room.tick(script(room));
  return room;
}

/** A save cannot hold NaN or Infinity, so restoring one also shows that the state had none. */
function expectSound(room: Scene, bout: Bout, name: string): void {
  // The hero's kit is what fights. The list of cards is dropped, since a save refuses two in one slot.
  room.state.build = [];
  const twin = new Scene(xenocore.restore(content, xenocore.save(room.state)));
  const until = { ...bout, seconds: (room.state.tick + TWIN_TICKS) / ticksIn(1) };
  const [played, restored] = [room, twin].map((it) =>
    JSON.stringify(xenocore.project(playOut(it, until).state)),
  );
  expect(restored, name).toBe(played);
}

describe('within the effect budget, and the same after a save', () => {
  const PAIRS = UPGRADES.flatMap((one, index) => UPGRADES.slice(index + 1).map((other) => [one, other]));

  test('every pair of upgrades, each with what it needs to work', () => {
    const stream = openStream('pairs', 'sample');
    const bout = { ...SKIRMISH, seconds: 8 };
    let busiest = 0;
    for (const pair of FULL_RUN ? PAIRS : Array.from({ length: 12 }, () => pickOne(stream, PAIRS))) {
      const types = new Set(pair.flatMap((type) => [...leastBuildFor(type).map((card) => card.type), type]));
      const name = pair.map((type) => type.name).join(' and ');
      const room = playOut(
        startBout(
          bout,
          [...types].map((type) => cardOf(type, EPIC)),
          name,
        ),
        bout,
      );
      expectSound(room, bout, name);
      expect(room.arena.droppedRules, name).toBe(0);
      busiest = Math.max(busiest, room.arena.busiestTick);
    }
    if (FULL_RUN)
      console.info(`${PAIRS.length} pairs: at most ${busiest} of ${FIRINGS_PER_TICK} rules in a tick`);
  });

  const ALL = UPGRADES.map((type) => cardOf(type, EPIC));
  const CROWD = must(SKIRMISH.waves).flat().slice(0, 12);

  function fightOn(room: Scene, mostSeconds: number): void {
    for (let seconds = 2; seconds <= mostSeconds; seconds += 2) {
      room.hero.energy = 100;
      expectSound(playOut(room, { ...SKIRMISH, seconds }), SKIRMISH, `after ${seconds} s`);
    }
    expect(room.state.stage.kind).toBe('fight');
    const { busiestTick, droppedRules } = room.arena;
    if (FULL_RUN) console.info(`at most ${busiestTick} rules in a tick, and ${droppedRules} dropped`);
  }

  test.each([
    ['all that one hero can hold', ALL.reduce<Build>(withCard, [])],
    ['all at once, every slot eight times over', ALL],
  ])("%s, against wave after wave of the last room's strength", (_, build) => {
    const vigour = must(content.regions.at(-1)).vigour.last;
    const room = startBout(
      { ...SKIRMISH, waves: Array(150).fill(CROWD.slice(0, 6)), vigour, vitality: TOUGH },
      build,
    );
    fightOn(room, sampleOrFull(4, 60));
    expect(room.arena.droppedRules).toBe(0);
  });

  test('against a crowd that cannot die, all at once may pass the budget, and still plays on the same after a save', () => {
    const room = startBout({ ...SKIRMISH, waves: [CROWD], vigour: 10_000, vitality: TOUGH }, ALL);
    room.hero.power = 1e-6;
    fightOn(room, sampleOrFull(2, 10));
    expect(room.foes).toHaveLength(CROWD.length);
  });
});

const BEARERS = [
  ...UPGRADES,
  ...content.hardships.all,
  ...content.statuses.all,
  ...content.zones.all,
  ...content.shots.all,
  ...content.bodies.all,
];

test('every rule of every upgrade, hardship, status, zone, shot and creature fires in some fight', () => {
  const keysOf = (bearers: Effective<Cue>[]) =>
    bearers.flatMap(({ traits }) => [...traits.rules.values()].flat().map(({ key }) => key));
  const unfired = new Set(keysOf(BEARERS));

  function watch(bout: Bout, upgrades: Upgrade[], isDone = () => false): void {
    const room = startBout(
      bout,
      upgrades.map((type) => cardOf(type)),
    );
    const { queue } = room.world;
    const add = queue.add.bind(queue);
    queue.add = (rule, cue) => {
      unfired.delete(rule.key);
      add(rule, cue);
    };
    while (!isOver(room, bout) && (room.state.tick % CHECK_TICKS > 0 || !isDone())) room.tick(script(room));
  }

  for (const { boss, hazard, roster } of content.regions) {
    const wave = [boss, ...roster.map(({ enemy }) => enemy)].map((id) => ({
      type: content.bodies.get(id),
      armoured: false,
    }));
    const layout = content.layouts.all.find(({ terrain }) => terrain.hazards.length > 0);
    watch(
      {
        ...SKIRMISH,
        layout: must(layout),
        hazard,
        waves: [wave],
        vigour: 0.5,
        seconds: 15,
        hardships: ['death-throes'],
      },
      [],
    );
  }
  for (const type of UPGRADES) {
    const keys = keysOf(withAllItMakes(type, 0).map((described) => described.type));
    const isDone = () => !keys.some((key) => unfired.has(key));
    for (const bout of BOUTS) {
      if (!isDone()) watch(bout, [...leastBuildFor(type).map((card) => card.type), type], isDone);
    }
  }
  expect([...unfired]).toEqual([]);
});

test("the shipped content uses all of the game's own words", () => {
  const rules = BEARERS.flatMap(({ traits }) => [...traits.rules.values()].flat());
  const used = rules.flatMap(({ on, actions }) => [on, ...actions.map(({ name }) => name)]);
  const own = (['verbs', 'triggers'] as const).flatMap((kind) =>
    Object.keys(language.vocabulary[kind]).filter((name) => !(name in ARENA_VOCABULARY[kind])),
  );
  expect(used).toEqual(expect.arrayContaining(own));
});

import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import type { Bundle } from '../../../engine/core/content.ts';
import { bundle, cardOf, content, dataOf, idOf, must } from '../testing/content.ts';
import { browse, goThrough, passTo, winFight } from '../testing/journey.ts';
import { newRun, Scene } from '../testing/scene.ts';
import { contentModel } from './content.ts';
import { xenocore } from './game.ts';
import { doorsTo } from './route.ts';

const SEED = 'kept';
const PREMISE = { seed: SEED, setup: { hardships: [] } };

function inRoom(room: number): Scene {
  return passTo(newRun(SEED), room);
}

function taken(run: Scene): Scene {
  winFight(run).input({ type: 'take', card: 0 });
  return run;
}

function browsing(): Scene {
  const run = inRoom(7);
  browse(run);
  return run;
}

describe('a save', () => {
  test.each([
    ['a fight with hardships', () => newRun(SEED, ['thick-hides', 'thin-air']).play(3, { hold: ['throw'] })],
    ['the cards', () => winFight(newRun(SEED))],
    ['open doors', () => taken(newRun(SEED))],
    ['the stall', browsing],
    ['the ending', () => winFight(inRoom(24))],
  ])('of %s comes back as it was', (_, reach) => {
    const { state } = reach();
    const restored = xenocore.restore(content, xenocore.save(state));
    expect(xenocore.save(restored)).toEqual(xenocore.save(state));
    expect(xenocore.status(content, restored)).toEqual(xenocore.status(content, state));
  });

  const SAVED = xenocore.save(inRoom(2).play(2).state);
  const card = { type: idOf('hoard'), rank: 0 };

  function damaged(path: string, value: unknown): unknown {
    const keys = path.split('.');
    const saved = structuredClone(SAVED);
    const parent = keys.slice(0, -1).reduce((inner, key) => (inner as Record<string, unknown>)[key], saved);
    Object.assign(parent as object, { [must(keys.at(-1))]: value });
    return saved;
  }

  test.each([
    ['room', 25, 'at room'],
    ['room', 24, 'its doors do not fit its room'],
    ['room', 7, 'its stage does not fit its room'],
    ['tick', 'soon', 'at tick'],
    ['doors', [], 'its doors do not fit its room'],
    ['elements', Array(4).fill(idOf('rust')), 'an element is drawn twice'],
    ['reward', { kind: 'element', element: 'xenocore:fire' }, 'at reward: no such element'],
    ['build.0.type', 'xenocore:wand', 'at build[0].type: nothing has the id "xenocore:wand"'],
    ['build.0.rank', 3, 'at build[0].rank'],
    ['build', [card, card], 'holds an upgrade twice, or two in one slot'],
    ['stage', { kind: 'cards', cards: [] }, 'at stage.cards'],
    ['stage', { kind: 'shop', wares: [], browsing: true, served: true }, 'its stage does not fit its room'],
    ['encounter', null, 'at encounter'],
    ['encounter.arena.bodies', [], 'at encounter.arena.bodies'],
    ['encounter.arena.bodies.0.type', idOf('melee'), 'its first body is not the hero'],
    ['encounter.arena.bodies.0.health', null, 'at encounter.arena.bodies[0].health'],
    ['encounter.arena.layout', 'xenocore:attic', 'nothing has the id "xenocore:attic"'],
    ['encounter.arena.coins', -1, 'at encounter.arena.coins'],
  ])('with %s set to %j is refused, saying why', (path, value, reason) => {
    const restoring = () => xenocore.restore(content, damaged(path, value));
    expect(restoring).toThrow(BadInput);
    expect(restoring).toThrow(reason);
  });

  test.each([[null], [7], ['text'], [[]], [{}]])('%j is neither a save nor a checkpoint', (saved) => {
    expect(() => xenocore.restore(content, saved)).toThrow('the saved run is not valid');
    expect(() => xenocore.resume(content, PREMISE, saved, 100)).toThrow('the checkpoint is not valid');
  });
});

describe('a checkpoint', () => {
  function checkpointWith(...names: string[]) {
    const run = taken(inRoom(2));
    run.state.build = names.map((name) => cardOf(name, 1));
    run.arena.coins = 10;
    run.hero.health = 60;
    return { run: goThrough(run), kept: xenocore.checkpoint(run.state) };
  }

  /** The content after an update that drops some entries and adds others. */
  function updated(dropped: string[], added: Bundle = {}) {
    const names = (entry: unknown) =>
      dropped.some((name) => JSON.stringify(entry).includes(`"${idOf(name)}"`));
    const upgrades = must(bundle.upgrades).filter((entry) => !names(entry));
    const elements = must(bundle.elements).filter((entry) => !names(entry));
    return contentModel.fromBundle({
      ...bundle,
      elements,
      upgrades: [...upgrades, ...(added.upgrades ?? [])],
    }).content;
  }

  const held = ({ build }: Scene['state']) => build.map(({ type, rank }) => [type.id, rank]);

  test('starts its room afresh, exactly as the door did', () => {
    const { run, kept } = checkpointWith('mountain', 'hive-throw');
    const { state, notices } = xenocore.resume(content, PREMISE, kept, 1000);
    state.encounter.buttons = run.state.encounter.buttons;
    expect([xenocore.save(state), notices]).toEqual([xenocore.save(run.state), []]);
  });

  test('gives the lower health of the two, and never none', () => {
    const { kept } = checkpointWith();
    const healthWith = (most: number) =>
      xenocore.progress(xenocore.resume(content, PREMISE, kept, most).state).health;
    expect([80, 25, 0].map(healthWith)).toEqual([60, 25, 1]);
  });

  test('refunds a removed upgrade, with a notice', () => {
    const { kept } = checkpointWith('hoard', 'quake');
    const { state, notices } = xenocore.resume(updated(['hoard']), PREMISE, kept, 100);
    expect(held(state)).toEqual([[idOf('quake'), 1]]);
    expect(state.encounter.arena.coins).toBe(10 + content.day.shop.elementalPrice);
    expect(notices).toEqual([expect.stringContaining('xenocore:hoard')]);
  });

  test('finds a renamed upgrade by its former id', () => {
    const renamed = { ...dataOf('upgrades', 'hoard'), id: 'xenocore:nest-egg', formerIds: [idOf('hoard')] };
    const after = updated(['hoard'], { upgrades: [renamed] });
    const { state, notices } = xenocore.resume(after, PREMISE, checkpointWith('hoard').kept, 100);
    expect([held(state), notices]).toEqual([[['xenocore:nest-egg', 1]], []]);
  });

  test.each([
    ['two upgrades that have become one', ['hoard', 'reaper'], 'hoard', { formerIds: [idOf('reaper')] }],
    ['two that now share a slot', ['hive-throw', 'hoard'], 'hoard', { slot: 'throw' }],
  ])('of %s, keeps one and refunds the other', (_, names, changed, changes) => {
    const after = updated(['hoard', 'reaper'], {
      upgrades: [{ ...dataOf('upgrades', changed), ...changes }],
    });
    const { state, notices } = xenocore.resume(after, PREMISE, checkpointWith(...names).kept, 100);
    expect([state.build.length, notices.length]).toEqual([1, 1]);
    expect(state.encounter.arena.coins).toBe(10 + content.day.shop.elementalPrice);
    expect(() => xenocore.restore(after, xenocore.save(state))).not.toThrow();
  });

  test('with a drawn element gone, keeps the other three and draws a fourth', () => {
    const run = newRun(SEED);
    const [gone] = run.state.elements.filter(
      ({ id }) => run.state.reward.kind === 'element' && id === run.state.reward.element,
    );
    const after = updated([must(gone).id.replace('xenocore:', '')]);
    const { state } = xenocore.resume(after, PREMISE, xenocore.checkpoint(run.state), 100);
    const ids = state.elements.map(({ id }) => id);
    expect(new Set(ids).size).toBe(4);
    expect(ids).toEqual(
      expect.arrayContaining(run.state.elements.filter((it) => it !== gone).map(({ id }) => id)),
    );
    expect(state.reward).toEqual(doorsTo(after, state, 1)[0]);
    expect(winFight(new Scene(state, after)).state.stage.kind).toBe('cards');
  });
});

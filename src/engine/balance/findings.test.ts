import { expect, test } from 'vitest';
import { differenceOf } from './difference.ts';
import { bothEnds, FEWEST_TAKERS, findingsOf, ranked } from './findings.ts';
import { Ledger } from './ledger.ts';
import { Logbook } from './logbook.ts';

const AXE = { id: 'toy:axe', name: 'Axe' };
const BOW = { id: 'mod:bow', name: 'Bow' };
const RAT = { id: 'toy:rat', name: 'Rat' };
const SUBJECT = {
  bundle: { weapons: [AXE, BOW], borrowed: [{ id: 'toy', lists: { enemies: [RAT] } }], packs: ['mod'] },
  upgrades: [AXE, BOW],
  packEntries: [BOW],
};

/** `play` takes its notes in room 1. */
function run(outcome, depth: number, play = (_: Logbook) => {}) {
  const log = new Logbook(() => 1);
  play(log);
  return {
    result: { seed: '', outcome, depth, score: 10 * depth, ticks: 0, hash: `${depth}` },
    notes: log.notes,
  };
}

function findingsIn(...runs) {
  const ledger = new Ledger();
  for (const each of runs) ledger.add(each);
  return findingsOf(ledger, SUBJECT);
}

function taking({ id }) {
  return (log: Logbook) => {
    log.offered([AXE.id, BOW.id]);
    log.picked(id);
  };
}

test('a death or a stall ends survival, and an early win does not', () => {
  const { stops, outcomes } = findingsIn(run('lost', 1), run('won', 2), run('stalled', 2), run('lost', 4));
  expect(stops.map(({ depth, survival }) => [depth, survival.value])).toEqual([
    [1, 1],
    [2, 0.75],
    [3, 0.5],
    [4, 0.5],
  ]);
  expect(outcomes).toEqual({ won: 1, lost: 2, stalled: 1 });
});

test('sources are named, marked and sorted, whether they were noted by id or by name', () => {
  const fight = (log: Logbook) => {
    log.dealt(AXE.id, 2);
    log.dealt('Bow', 6);
    log.suffered('Lava', 1);
    log.suffered(RAT.id, 3);
    log.died();
  };
  expect(findingsIn(run('lost', 1, fight), run('won', 1))).toMatchObject({
    damageDealt: [
      { name: 'Bow', fromPack: true, perRun: 3, share: 0.75 },
      { name: 'Axe', fromPack: false, perRun: 1, share: 0.25 },
    ],
    damageTaken: [{ name: 'Rat' }, { name: 'Lava' }],
    deaths: [{ name: 'Rat', perRun: 0.5, share: 1 }],
    stops: [{ damageTaken: 2, deaths: 0.5 }],
  });
});

test('pick rates count offers, and win rates count runs', () => {
  const twice = (log) => [AXE, AXE].map((upgrade) => taking(upgrade)(log));
  const [axe, bow] = findingsIn(run('won', 3, twice), run('lost', 2, taking(AXE))).upgrades;
  expect(axe).toMatchObject({ offers: 3, takers: 2, pickRate: { value: 1 }, winRate: { value: 0.5 } });
  expect(bow).toMatchObject({ offers: 3, takers: 0, pickRate: { value: 0 }, winRate: null, fromPack: true });
});

test('only an open offer can be picked', () => {
  const { notes } = run('won', 1, (log) => {
    log.picked('never offered');
    log.offered(['once', 'left behind']);
    log.picked('once');
    log.picked('once');
    log.closeOffers();
    log.picked('left behind');
  });
  expect(notes.picks).toEqual([{ id: 'once', depth: 1 }]);
});

test('the ranking needs enough takers, and counts a win as one room more', () => {
  const runs = (count, outcome, upgrade) =>
    Array.from({ length: count }, () => run(outcome, 5, taking(upgrade)));
  const rankingWith = (bows) =>
    ranked(findingsIn(...runs(FEWEST_TAKERS, 'lost', AXE), ...runs(bows, 'won', BOW)).upgrades, 'depth').map(
      ({ upgrade, edge }) => [upgrade.name, edge.value],
    );
  expect(rankingWith(FEWEST_TAKERS)).toEqual([
    ['Bow', 1],
    ['Axe', -1],
  ]);
  expect(rankingWith(FEWEST_TAKERS - 1)).toEqual([['Axe', -1]]);
});

test('both ends of a short list name nothing twice', () => {
  expect([bothEnds([1, 2, 3], 2), bothEnds([1, 2, 3, 4, 5], 2)]).toEqual([
    [1, 2, 3],
    [1, 2, 4, 5],
  ]);
});

test('pairing shows a steady gain that the spread between seeds would hide', () => {
  const results = (...runs) => runs.map(({ result }) => result);
  const before = results(run('lost', 1), run('lost', 50), run('lost', 98));
  const after = results(run('lost', 3), run('lost', 52), run('won', 100));
  expect(differenceOf(before, after)).toMatchObject({
    changedRuns: 3,
    winRate: { value: 1 / 3 },
    depth: { value: 2, low: 2, high: 2 },
    score: { value: 20 },
  });
  expect(differenceOf(before, before)).toMatchObject({ changedRuns: 0, depth: { value: 0 } });
});

// Replays, and the saved runs that an import brings.

import fc from 'fast-check';
import { gunzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { hashData } from '../../src/engine/core/hash.ts';
import { readFile, writeFile } from '../../src/engine/runs/file.ts';
import { fromDocument, toDocument } from '../../src/engine/runs/format.ts';
import { checkClaims, playTape, startOfReplay } from '../../src/engine/runs/playback.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { resumeRun } from '../../src/engine/runs/resume.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { snapshotFormat, tailFormat } from '../../src/engine/runs/snapshot.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { RELEASED_GAMES } from '../games.ts';
import { damaged, woundsOf } from './damage.ts';
import { excerptsOf } from './excerpts.ts';
import { fuzz, unlessRefused } from './fuzz.ts';
import { edited, editsOf } from './json-edits.ts';

/** What a host does with any run that it has accepted. */
function playOn(run: Run | undefined, inputs: unknown[]): void {
  if (!run) return;
  try {
    for (const input of inputs) run.apply(input);
    expect(Object.values(run.progress).every(Number.isFinite), 'progress is finite').toBe(true);
    expect(['running', 'choosing', 'ended']).toContain(run.status.kind);
    run.hash();
    run.moment();
  } finally {
    run.dispose();
  }
}

const reread = (format, data) => fromDocument(format, toDocument(format, data));

describe.each(RELEASED_GAMES)('$id', (tested) => {
  let excerpts: ReturnType<typeof excerptsOf>;
  /** Loading content is most of a reading's cost, and is left to the tests that edit it. */
  let game = tested.game;

  beforeAll(() => {
    excerpts = excerptsOf(tested);
    const [{ loaded }] = excerpts;
    game = { ...game, content: { ...game.content, fromBundle: () => loaded, load: () => tested.loaded } };
  });

  /** Edits one part of any excerpt. */
  function fuzzPart(partOf, numRuns: number, check): void {
    const cases = excerpts.map((excerpt, at) => fc.tuple(fc.constant(at), editsOf(partOf(excerpt))));
    fuzz(fc.oneof(...cases), numRuns, ([at, edits]) =>
      check(edited(partOf(excerpts[at]), edits), excerpts[at]),
    );
  }

  function verify(player, bytes: Uint8Array): void {
    const replay = unlessRefused(() => readFile(replayFormat, bytes).data);
    const run = replay && unlessRefused(() => startOfReplay(player, replay));
    if (!run) return;
    unlessRefused(() => {
      playTape(run, replay.tape);
      checkClaims(run, replay);
    });
    run.dispose();
  }

  test('an edited state is refused, or plays on', () => {
    fuzzPart(
      ({ replay }) => replay.origin.state,
      sampleOrFull(20, 6000),
      (state, { loaded, premise, replay, inputs }) =>
        playOn(
          unlessRefused(() => new Run(game, loaded, premise, { ...replay.origin, state })),
          inputs,
        ),
    );
  });

  test('a save with an edited checkpoint or setup is refused, or resumes under new rules', () => {
    const updated = { ...game, rulesVersion: game.rulesVersion + 1 };
    fuzzPart(
      ({ stored: { snapshot } }) => ({ checkpoint: snapshot.moment.checkpoint, setup: snapshot.setup }),
      sampleOrFull(10, 3000),
      ({ checkpoint, setup }, { stored, inputs }) => {
        const snapshot = { ...stored.snapshot, setup, moment: { ...stored.snapshot.moment, checkpoint } };
        playOn(unlessRefused(() => resumeRun(updated, { ...stored, snapshot }))?.run, inputs);
      },
    );
  });

  test('a save with an edited snapshot or tail is refused, or resumes', () => {
    fuzzPart(
      ({ stored: { snapshot, tail } }) => ({ snapshot: { ...snapshot, origin: null }, tail }),
      sampleOrFull(6, 1500),
      (records, { stored, inputs }) => {
        const resumed = unlessRefused(() => {
          const snapshot = reread(snapshotFormat, records.snapshot);
          return resumeRun(game, { ...stored, snapshot, tail: reread(tailFormat, records.tail) });
        });
        playOn(resumed?.run, inputs);
      },
    );
  });

  test('a replay with an edited header, tape or result, and the right checksum, gets a verdict', () => {
    fuzzPart(
      ({ replay: { content: _content, origin: _origin, ...rest } }) => rest,
      sampleOrFull(6, 1500),
      (rest, { replay }) =>
        verify(game, writeFile(replayFormat, { content: {}, origin: replay.origin, ...rest })),
    );
  });

  test('a replay with edited content, and the right hash for it, is refused or plays on', () => {
    const [{ replay: first }] = excerpts;
    const cases = fc.tuple(fc.nat(excerpts.length - 1), fc.boolean(), editsOf(first.content));
    fuzz(cases, sampleOrFull(2, 1000), ([at, isFromStart, edits]) => {
      const { replay, inputs } = excerpts[at];
      const content = edited(replay.content, edits);
      const origin = isFromStart ? null : replay.origin;
      const forged = { ...replay, content, contentHash: hashData(content), origin };
      playOn(
        unlessRefused(() => startOfReplay(tested.game, reread(replayFormat, forged))),
        inputs,
      );
    });
  });

  test('a replay with damaged bytes is never taken for intact, unless it holds the same', () => {
    const replay = { ...excerpts[0].replay, content: {} };
    const packed = writeFile(replayFormat, replay);
    for (const bytes of [packed, gunzipSync(packed)]) {
      fuzz(woundsOf(bytes), sampleOrFull(8, 2000), (wounds) => {
        const file = unlessRefused(() => readFile(replayFormat, damaged(bytes, wounds)));
        if (file?.intact) expect(file.data).toEqual(replay);
      });
    }
  });
});

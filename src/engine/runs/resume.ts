import { BadInput } from '../core/bad-input.ts';
import type { Bundle, LoadedContent } from '../core/content.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { playTape, premiseOf } from './playback.ts';
import { ignoreEvent, Run } from './run.ts';
import type { Snapshot, Tail } from './snapshot.ts';
import { joinTapes, type Tape } from './tape.ts';

/** What storage could find of a run. Only the snapshot is indispensable. */
export interface StoredRun {
  snapshot: Snapshot;
  bundle: Bundle | undefined;
  tapes: (Tape | undefined)[];
  tail: Tail | undefined;
}

export interface Resumed<T extends GameTypes> {
  run: Run<T>;
  /** For the player: whatever could not come back exactly. */
  notices: string[];
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

function atSnapshot<T extends GameTypes>(game: Game<T>, { snapshot, bundle }: StoredRun): Run<T> {
  if (!bundle) throw new BadInput('the content is missing');
  const loaded = game.content.fromBundle(bundle);
  if (loaded.hash !== snapshot.contentHash) throw new BadInput('the content does not match its hash');
  const run = new Run(game, loaded, premiseOf(game, snapshot), snapshot.moment);
  if (run.hash() === snapshot.hash) return run;
  run.dispose();
  throw new BadInput('the snapshot does not match its hash');
}

function exactly<T extends GameTypes>(game: Game<T>, stored: StoredRun): Resumed<T> {
  const { snapshot, tail } = stored;
  const notices: string[] = [];
  let run = atSnapshot(game, stored);

  const reachesItsHash = ({ tape, hash }: Tail) => {
    playTape(run, tape);
    return run.hash() === hash;
  };
  if (tail && !attempt(() => reachesItsHash(tail))) {
    run.dispose();
    run = atSnapshot(game, stored);
    notices.push(
      'The last few moments of this run could not be restored, so it goes on from just before them.',
    );
  }

  const tapes = stored.tapes.filter((tape) => tape !== undefined);
  if (tapes.length === snapshot.tapeCount) {
    run.origin = snapshot.origin;
    run.sealedTapes.push(joinTapes(tapes));
  } else {
    notices.push('The run is safe, but part of its recording was lost. Its replay will start from here.');
  }
  return { run, notices };
}

/** A checkpoint is played with today's content, unless the run had packs and its own content still loads. */
function contentFor<T extends GameTypes>(game: Game<T>, { bundle }: StoredRun): LoadedContent<T['content']> {
  const own = bundle && attempt(() => game.content.fromBundle(bundle));
  return own && own.packs.length > 0 ? own : game.content.load();
}

function fromCheckpoint<T extends GameTypes>(
  game: Game<T>,
  loaded: LoadedContent<T['content']>,
  stored: StoredRun,
  why: string,
): Resumed<T> {
  const { snapshot, tail } = stored;
  // Its checkpoint would bring a dead hero back, with the rewards already banked.
  if (snapshot.closed) throw new BadInput(`${why}, and the run is already over`);
  const premise = premiseOf(game, snapshot);
  const { health } = (tail ?? snapshot).progress;
  const { state, notices } = game.resume(loaded.content, premise, snapshot.moment.checkpoint, health);
  // The assists may have changed since the room was entered.
  game.step(loaded.content, state, { type: 'assists', assists: snapshot.moment.assists }, ignoreEvent);
  // A game may go back a room, and will then record the later one when it is entered again.
  const rooms = snapshot.moment.rooms.filter(({ depth }) => depth <= game.progress(state).depth);
  const moment = { ...snapshot.moment, rooms, state: game.save(state), checkpoint: game.checkpoint(state) };
  game.dispose?.(state);
  return {
    run: new Run(game, loaded, premise, moment),
    notices: [`${why}, so the run goes on from its last checkpoint.`, ...notices],
  };
}

/**
 * Brings a run back as exactly as what is stored allows: the snapshot and the inputs since, or the snapshot
 * alone, or the checkpoint. Throws `BadInput` if even that is unusable, or the run is over.
 */
export function resumeRun<T extends GameTypes>(game: Game<T>, stored: StoredRun): Resumed<T> {
  const fallBack = (why: string) => fromCheckpoint(game, contentFor(game, stored), stored, why);
  const resumed =
    stored.snapshot.rulesVersion === game.rulesVersion
      ? (attempt(() => exactly(game, stored)) ?? fallBack('The exact save is unusable'))
      : fallBack('An update changed the rules');
  resumed.run.mode = stored.snapshot.mode;
  return resumed;
}

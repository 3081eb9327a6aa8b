import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { MAX_FILE_BYTES } from '../../engine/runs/file.ts';
import type { Replay } from '../../engine/runs/replay.ts';
import { type Verdict, verifyReplay } from '../../engine/runs/verify.ts';
import { findGame } from '../games.ts';
import { EXIT_FAILED_CHECK, jsonOption } from '../options.ts';
import { asPlainText, print, systemProblem } from '../terminal.ts';

async function verifyFile(file: string): Promise<Verdict> {
  let bytes: Uint8Array;
  try {
    // One byte over the limit is enough to refuse it, and a pipe has no size to ask for.
    bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  } catch (error) {
    return { ok: false, replay: null, problem: `it cannot be read: ${systemProblem(error)}` };
  }
  return verifyReplay(bytes, findGame);
}

function headline({ game, seed, result }: Replay): string {
  return `${game}, seed "${seed}", ${result.outcome} at depth ${result.depth} with ${result.score} points after ${result.tick} ticks`;
}

/** A replay that cannot be played still shows its record, and its seed to play afresh. */
function describe(file: string, verdict: Verdict): string[] {
  if (verdict.ok) {
    const { result, origin } = verdict.replay;
    const labels = [
      verdict.modded && 'modded',
      result.assisted && 'assisted',
      origin && 'played from a snapshot',
    ].filter(Boolean);
    return [[`${file}: verified: ${headline(verdict.replay)}`, ...labels].join(', ')];
  }
  const failure = `${file}: NOT verified: ${verdict.problem}`;
  if (!verdict.replay) return [failure];
  const rooms = verdict.replay.rooms.map(
    ({ depth, tick, health, score, build }) =>
      `    depth ${depth} at tick ${tick}: health ${health}, score ${score}, holding ${build.join(' ') || 'nothing'}`,
  );
  return [failure, `  It claims: ${headline(verdict.replay)}`, ...rooms];
}

function asJson(file: string, verdict: Verdict) {
  const { ok, replay } = verdict;
  return {
    file,
    ok,
    game: replay?.game ?? null,
    ticks: replay?.result.tick ?? null,
    hash: replay?.result.hash ?? null,
    seed: replay?.seed ?? null,
    ...(verdict.ok
      ? { modded: verdict.modded, assisted: verdict.replay.result.assisted }
      : { error: verdict.problem }),
  };
}

async function verify(files: string[], { json }: { json?: boolean }): Promise<void> {
  const rows = [];
  for (const file of files) {
    const verdict = await verifyFile(file);
    const lines = describe(file, verdict).map(asPlainText);
    rows.push(asJson(file, verdict));
    if (!verdict.ok) {
      process.exitCode = EXIT_FAILED_CHECK;
      console.error(json ? lines[0] : lines.join('\n'));
    } else if (!json) {
      await print(lines.join('\n'));
    }
  }
  if (json) await print(JSON.stringify(rows));
}

export const verifyCommand = new Command('verify')
  .description('play replays again, and check that they give what they claim')
  .argument('<replay...>', 'replay files')
  .addOption(jsonOption())
  .action(verify);

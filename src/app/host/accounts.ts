// What is told of a run: its labels, its build and its result.

import type { LoadedContent } from '../../engine/core/content.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { Account } from '../../engine/runs/history.ts';
import type { Mode } from '../../engine/runs/moment.ts';
import { type Replay, resultOf } from '../../engine/runs/replay.ts';
import type { Run } from '../../engine/runs/run.ts';
import type { Cabinet } from '../../ui/cabinet.ts';

const MODE_LABELS: Record<Mode, string[]> = { normal: [], daily: ['Daily'], practice: ['Practice'] };

function labelsOfContent({ modded, packs }: LoadedContent<unknown>): string[] {
  return modded ? ['Modded', ...packs] : [];
}

export function labelsOf<T extends GameTypes, Profile>(cabinet: Cabinet<T, Profile>, run: Run<T>): string[] {
  const { labels } = cabinet.rank(run.premise.setup, run.loaded.content);
  const all = [...MODE_LABELS[run.mode], ...labels, ...(run.assisted ? ['Assisted'] : [])];
  return [...new Set([...all, ...labelsOfContent(run.loaded)])];
}

function buildOf(ids: readonly string[], nameOf: (id: string) => string | undefined): Account['build'] {
  return [...new Set(ids)].map((id) => ({
    id,
    name: nameOf(id) ?? id,
    count: ids.filter((other) => other === id).length,
  }));
}

export function accountOfRun<T extends GameTypes, Profile>(
  cabinet: Cabinet<T, Profile>,
  run: Run<T>,
): Account {
  const { holdings } = cabinet;
  const { outcome, tick, depth, score } = resultOf(run);
  const build = buildOf(holdings.of(run.state), (id) => holdings.look(run.loaded.content, id)?.name);
  return { seed: run.premise.seed, outcome, tick, depth, score, labels: labelsOf(cabinet, run), build };
}

/** For one that cannot be played. Its build is the one that it entered its last room with. */
export function accountOfReplay(replay: Replay, nameOf: (id: string) => string | undefined): Account {
  const { outcome, tick, depth, score, assisted } = replay.result;
  const labels = [...MODE_LABELS[replay.mode], ...(assisted ? ['Assisted'] : [])];
  const build = buildOf(replay.rooms.at(-1)?.build ?? [], nameOf);
  return { seed: replay.seed, outcome, tick, depth, score, labels, build };
}

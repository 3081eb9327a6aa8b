// Packs apply in order, and a later one may lean on an earlier. So a change to one can break another.

import { messageOf } from '../../engine/core/bad-input.ts';
import type { ContentModel, LoadedContent, PackSource, PackSummary } from '../../engine/core/content.ts';
import type { StoredPack } from '../../platform/storage/packs.ts';

/** A pack that had to be switched off. */
export interface Casualty {
  name: string;
  problems: string[];
}

export interface Stack<Content> {
  packs: StoredPack[];
  loaded: LoadedContent<Content>;
  casualties: Casualty[];
}

export function sourceOf({ fileName, text }: StoredPack): PackSource {
  return { name: fileName, text };
}

function sourcesOf(packs: readonly StoredPack[]): PackSource[] {
  return packs.filter(({ enabled }) => enabled).map(sourceOf);
}

export function problemsIn(error: unknown): string[] {
  return messageOf(error).split('\n');
}

function stackOneByOne<Content>(model: ContentModel<Content>, wanted: readonly StoredPack[]): Stack<Content> {
  const stack: Stack<Content> = { packs: [], loaded: model.load(), casualties: [] };
  for (const pack of wanted) {
    try {
      if (pack.enabled) stack.loaded = model.load(sourcesOf([...stack.packs, pack]));
      stack.packs.push(pack);
    } catch (error) {
      stack.packs.push({ ...pack, enabled: false });
      stack.casualties.push({ name: pack.name, problems: problemsIn(error) });
    }
  }
  return stack;
}

/** Loads the enabled packs, and switches off each that fails, whatever the error: none may block the game. */
export function stackPacks<Content>(
  model: ContentModel<Content>,
  wanted: readonly StoredPack[],
): Stack<Content> {
  try {
    return { packs: [...wanted], loaded: model.load(sourcesOf(wanted)), casualties: [] };
  } catch {
    return stackOneByOne(model, wanted);
  }
}

/**
 * Puts a pack in the place of the one with its name. It goes last if there is none, or if it loads only after
 * those that were added later. Throws `BadInput` if it loads nowhere.
 */
export function fitPack<Content>(
  model: ContentModel<Content>,
  packs: readonly StoredPack[],
  pack: StoredPack,
): { packs: StoredPack[]; summary: PackSummary } {
  const others = packs.filter(({ name }) => name !== pack.name);
  const fitAt = (place: number) => ({
    summary: model.inspect(sourceOf(pack), sourcesOf(others.slice(0, place))),
    packs: others.toSpliced(place, 0, pack),
  });
  const place = packs.findIndex(({ name }) => name === pack.name);
  if (place < 0 || place === others.length) return fitAt(others.length);
  try {
    return fitAt(place);
  } catch {
    return fitAt(others.length);
  }
}

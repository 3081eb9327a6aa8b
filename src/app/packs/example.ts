import type { StoredPack } from '../../platform/storage/packs.ts';

const EXAMPLES = import.meta.glob<string>('../../../examples/packs/*.json', {
  query: '?raw',
  import: 'default',
});

/** Fetches a game's example pack. There is none to offer once it is among `packs`, where it may have been edited. */
export function exampleFor(game: string, packs: readonly StoredPack[]): (() => Promise<File>) | undefined {
  const name = `${game}-example.json`;
  const fetchText = EXAMPLES[`../../../examples/packs/${game}.json`];
  if (!fetchText || packs.some(({ fileName }) => fileName === name)) return undefined;
  return async () => new File([await fetchText()], name);
}

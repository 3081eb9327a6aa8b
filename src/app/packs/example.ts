const EXAMPLES = import.meta.glob<string>('../../../examples/packs/*.json', {
  query: '?raw',
  import: 'default',
});

/** Fetches a game's example pack, in a game that has one. */
export function exampleFor(game: string): (() => Promise<File>) | undefined {
  const fetchText = EXAMPLES[`../../../examples/packs/${game}.json`];
  return fetchText && (async () => new File([await fetchText()], `${game}.json`));
}

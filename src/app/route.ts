/** `#/`, `#/<game>`, `#/<game>?seed=TEXT` and, for a run in play, `#/<game>/play`. */
export interface Route {
  game: string | undefined;
  playing: boolean;
  seed: string | undefined;
}

export function parseRoute(hash: string): Route {
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [game, screen] = path.toLowerCase().split('/');
  const seed = new URLSearchParams(query.join('?')).get('seed') ?? undefined;
  return { game: game || undefined, playing: screen === 'play', seed };
}

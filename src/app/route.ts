/** `#/`, `#/<game>`, `#/<game>?seed=TEXT`, a game's own `#/<game>?name=TEXT` and, for a run in play, `#/<game>/play`. */
export interface Route {
  game: string | undefined;
  playing: boolean;
  seed: string | undefined;
  /** All that follows the `?`. */
  link: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [game, screen] = path.toLowerCase().split('/');
  const link = new URLSearchParams(query.join('?'));
  return { game: game || undefined, playing: screen === 'play', seed: link.get('seed') ?? undefined, link };
}

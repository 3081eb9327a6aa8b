const SCREENS = ['play', 'watch'] as const;

/**
 * `#/`, `#/<game>`, `#/<game>?seed=TEXT`, `#/<game>?daily` and a game's own `#/<game>?name=TEXT`. A run in play is at
 * `#/<game>/play`, and a replay at `#/<game>/watch`.
 */
export interface Route {
  game: string | undefined;
  screen: (typeof SCREENS)[number] | 'menu';
  seed: string | undefined;
  /** All that follows the `?`. */
  link: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [game, named] = path.toLowerCase().split('/');
  const link = new URLSearchParams(query.join('?'));
  const screen = SCREENS.find((known) => known === named) ?? 'menu';
  return { game: game || undefined, screen, seed: link.get('seed') ?? undefined, link };
}

export function seedLink(game: string, seed: string): string {
  return `#/${game}?${new URLSearchParams({ seed })}`;
}

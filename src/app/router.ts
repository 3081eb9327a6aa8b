import { signal } from '@preact/signals';
import { parseRoute } from './route.ts';

export const route = signal(parseRoute(location.hash));

function follow(): void {
  route.value = parseRoute(location.hash);
}

addEventListener('hashchange', follow);

/** `replace` leaves nothing for the back button, as a link that has been acted on should. */
export function go(path: string, how: 'push' | 'replace' = 'push'): void {
  if (how === 'push' && location.hash !== `#/${path}`) history.pushState(null, '', `#/${path}`);
  else history.replaceState(null, '', `#/${path}`);
  follow();
}

import { capitalised, figure, gives, needs, type Words } from '../effects/words.ts';
import { TILE } from './terrain.ts';

export function metres(units: number): Words {
  return figure(Math.round((units / TILE) * 10) / 10, ' m');
}

export function nameOfTag(tag: string): string {
  return capitalised(tag.replaceAll('-', ' '));
}

/** The fact that something with this tag lasts, as a status or a zone, so that a body can be under it. */
export function lastingFact(tag: string): string {
  return `lasting ${tag}`;
}

/** A tag that an effect waits for on anything at all. */
export function anyTagged(tag: string): Words {
  return needs(tag, nameOfTag(tag));
}

/** A tag that an effect waits for on a status or a zone. */
export function lastingTagged(tag: string): Words {
  return needs(lastingFact(tag), nameOfTag(tag));
}

export function giving(tags: readonly string[] = []): Words {
  return tags.flatMap((tag) => gives(tag));
}

import type { Content } from '../rules/content-types.ts';
import type { Profile } from './profile-format.ts';

/** Once the story has been told, its last few wakings take turns. */
const WAKINGS_REPEATED = 3;

export type Passage = Content['passages']['all'][number];

function passagesFor(content: Content, when: Passage['when']): Passage[] {
  return content.passages.all.filter((passage) => passage.when === when);
}

/** One further for each death. */
export function wakingOf(content: Content, { deaths }: Profile): Passage | undefined {
  const wakings = passagesFor(content, 'waking');
  const repeated = wakings.slice(-WAKINGS_REPEATED);
  return wakings[deaths] ?? repeated[(deaths - wakings.length) % repeated.length];
}

/** That of the latest win. The last serves for every later one. */
export function endingOf(content: Content, { wins }: Profile): Passage | undefined {
  return passagesFor(content, 'ending').slice(0, Math.max(1, wins)).at(-1);
}

export function passagesTold(content: Content, { deaths, wins }: Profile): Passage[] {
  return [
    ...passagesFor(content, 'waking').slice(0, deaths + 1),
    ...passagesFor(content, 'ending').slice(0, wins),
  ];
}

/** By the name of each element's look. */
export const ELEMENT_COLOURS = {
  swarm: '#c8e63c',
  haunted: '#d4fff3',
  crystallize: '#4cc9ff',
  null: '#9a6bff',
  starfall: '#ffd84a',
  rust: '#e0703a',
  tectonic: '#d2a877',
  radiation: '#3df07a',
};

export type ElementLook = keyof typeof ELEMENT_COLOURS;

export function isElementLook(name: string): name is ElementLook {
  return Object.hasOwn(ELEMENT_COLOURS, name);
}

/** What each creature breaks into. */
export const GORE = {
  melee: '#ff4d5a',
  shooter: '#e36be8',
  dasher: '#ff8a2b',
  healer: '#9be04f',
  lobber: '#e8c23c',
  bulwark: '#5c8fe0',
  lancer: '#e9b8ff',
  budder: '#4fd0a8',
  budling: '#ff8fb1',
  matron: '#d6386f',
  maw: '#ff8a2b',
  core: '#b45cff',
};

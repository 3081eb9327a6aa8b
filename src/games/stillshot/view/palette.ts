export const ELEMENT_COLOURS = {
  fire: '#ff9a3c',
  ice: '#7fdcff',
  poison: '#a6e84a',
  lightning: '#ffe45c',
};
export type Element = keyof typeof ELEMENT_COLOURS;

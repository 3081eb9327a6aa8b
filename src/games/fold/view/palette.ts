export const palette = {
  paper: '#fff0cf',
  paperShade: '#e3bf9c',
  indigo: '#5350c4',
  deepIndigo: '#2c2870',
  vermilion: '#f4502c',
  gold: '#ffc533',
} as const;

/** Each way of playing has the colour of its own game's card. */
export const wayColours = {
  board: '#ff8a2b',
  rift: '#a868ff',
  circle: '#2fb0f5',
  gauntlet: '#5fcf55',
  shaft: '#ff4d62',
} as const;

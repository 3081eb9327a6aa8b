import type { Scenery } from '../../rules/level-schema.ts';

export interface Palette {
  /** The page round the view. */
  outside: string;
  /** Chips and dust knocked off the ground. */
  dust: string;
  /** What props are tinted toward. */
  ambient: string;
  /** Solid ground. Its hue is far from the backdrop's, so that neither is taken for the other. */
  brick: string;
  capstone: string;
  /** The heart of the rock, far from any surface. */
  depths: string;
  /** Moss, or whatever else spills over the capstones. */
  growth: string;
  /** Specks that drift in the air. */
  mote: string;
}

export const PALETTES: Record<Scenery, Palette> = {
  gatehouse: {
    outside: '#161233',
    dust: '#e0d2f0',
    ambient: '#2a2c62',
    brick: '#8a6670',
    capstone: '#d9b9a0',
    depths: '#221538',
    growth: '#74b552',
    mote: '#ffe2b0',
  },
  cistern: {
    outside: '#0c1f2b',
    dust: '#d3ecdc',
    ambient: '#17485a',
    brick: '#8a8468',
    capstone: '#d5d8b0',
    depths: '#171c30',
    growth: '#3fbf8a',
    mote: '#b8fff0',
  },
  well: {
    outside: '#190f33',
    dust: '#e6d0c8',
    ambient: '#38226e',
    brick: '#96705e',
    capstone: '#dcc0a8',
    depths: '#221230',
    growth: '#58b9b0',
    mote: '#e6b8ff',
  },
  ossuary: {
    outside: '#16171f',
    dust: '#efe6cc',
    ambient: '#2c3630',
    brick: '#7c6c8c',
    capstone: '#e6dcc0',
    depths: '#1d142e',
    growth: '#a9b84e',
    mote: '#e0f59a',
  },
  foundry: {
    outside: '#220f1f',
    dust: '#cfc8dc',
    ambient: '#52202e',
    brick: '#667092',
    capstone: '#bcc4da',
    depths: '#1a1430',
    growth: '#d0703a',
    mote: '#ffb04a',
  },
  belfry: {
    outside: '#35285e',
    dust: '#fff0dc',
    ambient: '#7c5a9c',
    brick: '#a8705e',
    capstone: '#f6dfb8',
    depths: '#38204a',
    growth: '#6fb04e',
    mote: '#fff4e0',
  },
};

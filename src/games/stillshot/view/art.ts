import { artFrom, Gallery } from '../../../stage/art.ts';

export const art = new Gallery(
  artFrom(import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

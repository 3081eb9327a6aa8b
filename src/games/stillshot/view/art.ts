import { artFrom } from '../../../stage/art.ts';

export const art = artFrom(
  import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

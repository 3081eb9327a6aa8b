import { answersTo, type Catalogue } from './catalogue.ts';
import type { Entry } from './fields.ts';
import { BadEntry } from './problems.ts';

export const MAX_ARRIVALS = 100;

/**
 * The entries whose "appearsIn" names this home, each with the rest of what it says there. `field` is the one
 * that holds the home's id.
 */
export function arrivalsIn<Field extends string, Place extends Record<Field, string>>(
  home: Entry,
  entries: Catalogue<Entry & { appearsIn?: Place[] | undefined }>,
  field: Field,
): { id: string; place: Omit<Place, Field> }[] {
  const arrivals = entries.all.flatMap(({ id, appearsIn = [] }) =>
    appearsIn
      .filter((place) => answersTo(home, place[field]))
      .map(({ [field]: _home, ...place }) => ({ id, place })),
  );
  const extra = arrivals[MAX_ARRIVALS];
  if (extra)
    throw new BadEntry(extra, `more than ${MAX_ARRIVALS} would be added to "${home.id}"`, ['appearsIn']);
  return arrivals;
}

import { type Catalogue, namedBy } from './catalogue.ts';
import type { Entry } from './fields.ts';

/**
 * The entries whose "appearsIn" names this home, each with the rest of what it says there. `field` is the one
 * that holds the home's id.
 */
export function arrivalsIn<Field extends string, Place extends Record<Field, string>>(
  home: Entry,
  entries: Catalogue<Entry & { appearsIn?: Place[] | undefined }>,
  homes: Catalogue<Entry>,
  field: Field,
): { id: string; place: Omit<Place, Field> }[] {
  return entries.all.flatMap((entry) =>
    (entry.appearsIn ?? []).flatMap(({ [field]: homeId, ...place }) =>
      namedBy(entry, homes, homeId).id === home.id ? { id: entry.id, place } : [],
    ),
  );
}

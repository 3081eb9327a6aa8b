import type * as z from 'zod';
import { BadInput, parseAs } from '../core/bad-input.ts';
import type { Bundle, ContentModel, LoadedContent, PackSource, PackSummary } from '../core/content.ts';
import { hashData } from '../core/hash.ts';
import { blamed, checkIds } from './blame.ts';
import { Catalogue } from './catalogue.ts';
import { Directory, roleOf } from './directory.ts';
import {
  type Additions,
  type Kinds,
  type Lists,
  MAX_ENTRIES_OF_A_KIND,
  MAX_PACKS,
  MAX_PICTURES,
  packSchemaOf,
  wholeSchemaOf,
} from './pack-schema.ts';
import { MAX_VALUES, type Pack, readPack, valuesIn } from './read-pack.ts';
import type { Review } from './review.ts';
import { readPicture } from './svg.ts';
import { warningsOf } from './warnings.ts';

/** Of all the pictures together. Every save and replay carries them. */
export const MAX_ART_CHARACTERS = 2_000_000;

export type Catalogues<K extends Kinds> = { [Kind in keyof K]: Catalogue<z.output<K[Kind]>> };

interface ContentDefinition<K extends Kinds, Content> {
  game: string;
  /** Each schema's description says what its kind is for. */
  kinds: K;
  packs: readonly PackSource[];
  shippedHashes: readonly string[];
  /** Checks what spans entries, and builds the look-ups that the rules use. Throws `BadInput`, or `BadEntry`. */
  link(catalogues: Catalogues<K>, borrowed: (game: string) => Bundle): Content;
  /** The checks that are slow and build nothing. Content that a release shipped has passed them, and is spared them. */
  check?(content: Content): void;
  /** The games whose content it also uses, by id. Bundles carry that too, and packs may name what is in it. */
  lenders?: Record<string, Pick<ContentModel<unknown>, 'shipped'>>;
  review?: Review<Content>;
}

/** A later entry takes the place of an earlier one with its id, so replacing one reorders nothing. */
function merged(kinds: Kinds, packs: readonly Pick<Pack, 'lists'>[]): Lists {
  const mergedKind = (kind: string) => {
    const entries = packs.flatMap(({ lists }) => lists[kind] ?? []);
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  };
  return Object.fromEntries(Object.keys(kinds).map((kind) => [kind, mergedKind(kind)]));
}

/** With no packs it holds only the lists, so that packs being possible changes no shipped hash. */
function bundleOf(lists: Lists, packs: readonly Pack[], borrowed: Additions['borrowed']): Bundle {
  const art = [...new Map(packs.flatMap((pack) => [...pack.art]))].map(([id, { source }]) => ({
    id,
    svg: source,
  }));
  const bundle = {
    ...lists,
    ...(borrowed.length > 0 && { borrowed }),
    ...(packs.length > 0 && { packs: packs.map(({ name }) => name) }),
    ...(art.length > 0 && { art }),
  };
  const limits: Record<string, number> = { packs: MAX_PACKS, art: MAX_PICTURES };
  for (const [kind, { length }] of Object.entries(bundle)) {
    const most = limits[kind] ?? MAX_ENTRIES_OF_A_KIND;
    if (length > most)
      throw new BadInput(
        `in all there would be ${length} ${kind === 'art' ? 'pictures' : kind}, and the most is ${most}`,
      );
  }
  return bundle;
}

function picturesOf(art: Additions['art']): Map<string, string> {
  if (art.reduce((total, { svg }) => total + svg.length, 0) > MAX_ART_CHARACTERS)
    throw new BadInput(`the pictures come to more than ${MAX_ART_CHARACTERS} characters`);
  return new Map(
    art.map(({ id, svg }) => {
      try {
        return [id, readPicture(svg).svg];
      } catch (error) {
        throw error instanceof BadInput ? new BadInput(`the picture "${id}": ${error.message}`) : error;
      }
    }),
  );
}

export function defineContent<K extends Kinds, Content>(
  definition: ContentDefinition<K, Content>,
): ContentModel<Content> {
  const { game, kinds, review = {}, lenders = {} } = definition;
  const packSchema = packSchemaOf(game, kinds);
  const wholeSchema = wholeSchemaOf(kinds);
  let ownLists: Lists | undefined;

  function shipped(): Lists {
    const format = { game, schema: packSchema, namesFor: () => [] };
    ownLists ??= merged(
      kinds,
      definition.packs.map((source) => readPack(format, source)),
    );
    return ownLists;
  }

  function lent(): Additions['borrowed'] {
    return Object.entries(lenders).map(([id, model]) => ({ id, lists: model.shipped() }));
  }

  function directoryOf(lists: Lists): Directory {
    return new Directory(
      kinds,
      review,
      lists,
      lent().map((lender) => lender.lists as Lists),
    );
  }

  function namesFor(field: z.core.$ZodType): string[] {
    const role = roleOf(field);
    return role ? directoryOf(shipped()).namesFor(role) : [];
  }

  function linked(bundle: Bundle) {
    if (valuesIn(bundle) > MAX_VALUES)
      throw new BadInput(`in all the content holds more than ${MAX_VALUES} values`);
    const { packs, art, borrowed, ...lists } = parseAs(wholeSchema, bundle, 'the content');
    const catalogues = Object.entries(lists).map(([kind, list]) => [kind, new Catalogue(kind, list)]);
    const borrowedFrom = (lender: string) => borrowed.find(({ id }) => id === lender)?.lists ?? {};
    return { content: definition.link(Object.fromEntries(catalogues), borrowedFrom), packs, art };
  }

  function fromBundle(bundle: Bundle): LoadedContent<Content> {
    const { content, packs, art } = linked(bundle);
    // The bundle is hashed as it came, so a default that a later schema adds cannot rename old content.
    const hash = hashData(bundle);
    const modded = !definition.shippedHashes.includes(hash);
    if (modded) definition.check?.(content);
    return { content, bundle, hash, modded, packs, art: picturesOf(art) };
  }

  function read(source: PackSource): Pack {
    return readPack({ game, schema: packSchema, namesFor }, source);
  }

  function assemble(packs: readonly Pack[]) {
    const lists = merged(kinds, [{ lists: shipped() }, ...packs]);
    const whole = directoryOf(lists);
    for (const pack of packs) checkIds(kinds, whole, pack);
    try {
      return { lists, whole, loaded: fromBundle(bundleOf(lists, packs, lent())) };
    } catch (error) {
      throw error instanceof BadInput && packs.length > 0 ? blamed(packs, error) : error;
    }
  }

  function inspect(source: PackSource, earlierPacks: readonly PackSource[] = []): PackSummary {
    const earlier = earlierPacks.map(read);
    const pack = read(source);
    const { lists, whole, loaded } = assemble([...earlier, pack]);
    const before = directoryOf(merged(kinds, [{ lists: shipped() }, ...earlier]));
    const entries = Object.keys(kinds).flatMap((kind) =>
      (pack.lists[kind] ?? []).map(({ id, name }) => ({ kind, id, name })),
    );
    const isNew = ({ kind, id }: { kind: string; id: string }) => !before.holds(kind, id);
    const setting = {
      ...loaded,
      kinds,
      review,
      lists,
      whole,
      shipped: directoryOf(shipped()),
    };
    return {
      name: pack.name,
      about: pack.about,
      added: entries.filter(isNew),
      replaced: entries.filter((entry) => !isNew(entry)),
      warnings: warningsOf(setting, pack),
    };
  }

  return {
    kinds: Object.keys(kinds),
    packSchema,
    namesFor,
    load: (extraPacks = []) => assemble(extraPacks.map(read)).loaded,
    inspect,
    fromBundle,
    shipped,
    link: (bundle) => linked(bundle).content,
  };
}

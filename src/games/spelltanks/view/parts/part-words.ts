import { termsIn } from '../../../../engine/arena/glossary.ts';
import { lexiconsFrom } from '../../../../ui/lexicons.ts';
import type { Content } from '../../rules/content-types.ts';
import { FAMILIES, type Family, type Part } from '../../rules/gun/parts.ts';
import { describePart } from '../../rules/gun/wording.ts';
import { colourOf } from '../palette.ts';

/** What parts are sorted by. */
export type Shelf = 'projectile' | Family;
export const SHELVES: readonly Shelf[] = ['projectile', ...FAMILIES];

export const SHELF_NAMES: Record<Shelf, string> = {
  projectile: 'Projectile',
  stat: 'Stat',
  motion: 'Motion',
  number: 'Number',
  contact: 'Contact',
  field: 'Field',
  risk: 'Risk',
  trigger: 'Trigger',
};

export function shelfOf(part: Part): Shelf {
  return part.kind === 'projectile' ? 'projectile' : part.family;
}

/** "Projectile", "Trigger" or "Motion spell". */
export function kindOf(part: Part): string {
  const name = SHELF_NAMES[shelfOf(part)];
  return part.kind === 'spell' && part.family !== 'trigger' ? `${name} spell` : name;
}

/** What it does to a shot's price: "8", "+4", "×1.5" or "+4 ×1.2". */
export function priceOf(part: Part): string {
  if (part.kind === 'projectile') return `${part.mana}`;
  const added = part.mana < 0 ? `−${-part.mana}` : `+${part.mana}`;
  if (part.manaTimes === 1) return added;
  return part.mana === 0 ? `×${part.manaTimes}` : `${added} ×${part.manaTimes}`;
}

/** Nothing, for a spell that leaves the reload alone. */
export function reloadOf(part: Part): string | undefined {
  if (part.kind === 'projectile') return `${part.reload} s`;
  return part.reloadTimes === 1 ? undefined : `×${part.reloadTimes}`;
}

/** A projectile's suggested spells, or the projectiles that suggest a spell. */
export function partnersOf(content: Content, part: Part): Part[] {
  return part.kind === 'projectile'
    ? part.pairsWith.map((id) => content.parts.get(id))
    : content.projectiles.filter(({ pairsWith }) => pairsWith.includes(part.id));
}

/** Each status and zone has the colour of the last part to name it. */
function keywordsOf(content: Content): Map<string, string> {
  return new Map(
    content.parts.all.flatMap((part) =>
      termsIn(content, describePart(content, part), 0).map(({ type }) => [type.name, colourOf(part)]),
    ),
  );
}

export const lexiconFor = lexiconsFrom(keywordsOf);

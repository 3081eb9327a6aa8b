import type { Content, Fitting } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import type { SpelltanksEvent } from '../../rules/state.ts';

/** Something that the tank has just come by. */
export type Gain = { kind: 'part'; part: Part } | { kind: 'slot' } | { kind: 'fitting'; fitting: Fitting };

export function gainsIn({ parts, fittings }: Content, event: SpelltanksEvent): Gain[] {
  if (event.type === 'found') return [{ kind: 'part', part: parts.get(event.part) }];
  if (event.type !== 'fitted') return [];
  const fitted = event.fittings.map((id): Gain => ({ kind: 'fitting', fitting: fittings.get(id) }));
  return event.gainedSlot ? [{ kind: 'slot' }, ...fitted] : fitted;
}

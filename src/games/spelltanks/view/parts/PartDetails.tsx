import type { ComponentChildren } from 'preact';
import { passageOf, termsIn } from '../../../../engine/arena/glossary.ts';
import { Prose, Said } from '../../../../ui/Prose.tsx';
import type { Content } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { describePart } from '../../rules/gun/wording.ts';
import { colourOf } from '../palette.ts';
import { PartTile } from './PartTile.tsx';
import { kindOf, lexiconFor, partnersOf, priceOf, reloadOf } from './part-words.ts';
import './PartDetails.css';

interface PartDetailsProps {
  content: Content;
  part: Part;
  /** More to say, after its own text. */
  children?: ComponentChildren;
}

export function PartDetails({ content, part, children }: PartDetailsProps) {
  const described = describePart(content, part);
  const lexicon = lexiconFor(content);
  const reload = reloadOf(part);
  const partners = partnersOf(content, part);
  return (
    <div class="part-details" style={{ '--family': colourOf(part) }}>
      <div class="part-heading">
        <PartTile part={part} plain />
        <strong class="part-name inked">{part.name}</strong>
        <p class="part-facts">
          <span class="part-kind">{kindOf(part)}</span>{' '}
          <span>
            <Said>Mana</Said> <b>{priceOf(part)}</b>
          </span>{' '}
          {reload && (
            <span>
              Reload <b>{reload}</b>
            </span>
          )}
        </p>
      </div>
      <p>
        <Prose words={passageOf(described)} lexicon={lexicon} />
      </p>
      {children}
      {termsIn(content, described, 0).map((term) => (
        <p key={term.type.id} class="quiet">
          <Prose words={[`${term.type.name}: `, ...passageOf(term)]} lexicon={lexicon} />
        </p>
      ))}
      {partners.length > 0 && (
        <p class="part-partners quiet">
          Pairs with{' '}
          {partners.map((partner) => (
            <span key={partner.id}>
              <PartTile part={partner} plain /> {partner.name}{' '}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

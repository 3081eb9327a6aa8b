import type { ComponentChildren } from 'preact';
import { describeHeld, passageOf, termsIn } from '../../../engine/arena/glossary.ts';
import { CardNote, CardTerm, ChoiceCard } from '../../../ui/ChoiceCard.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import type { Card, Content } from '../rules/content-types.ts';
import { art } from './art.ts';
import { glyphsOf, upgradePicture } from './pictures.ts';
import { coloursOf, definitionOf, kindOf, lexiconFor, rarityOf } from './words.ts';

interface UpgradeCardProps {
  content: Content;
  card: Card;
  isNew?: boolean;
  first?: boolean;
  onPress?(): void;
  /** `CardNote`s. */
  children?: ComponentChildren;
}

export function UpgradeCard({ content, card: { type, rank }, children, ...rest }: UpgradeCardProps) {
  const described = describeHeld(type, rank);
  const lexicon = lexiconFor(content);
  return (
    <ChoiceCard
      name={type.name}
      picture={upgradePicture(content, type)}
      colours={coloursOf(content, type)}
      kind={kindOf(content, type)}
      glyphs={glyphsOf(content, type)}
      rarity={rarityOf(rank)}
      {...rest}
    >
      <span>
        <Prose words={passageOf(described)} lexicon={lexicon} />{' '}
      </span>
      {type.energy !== undefined && (
        <CardNote picture={art.get('energy')}>Costs {type.energy} energy</CardNote>
      )}
      {children}
      {termsIn(content, described, rank).map((term) => (
        <CardTerm key={term.type.id}>
          <Prose words={definitionOf(term)} lexicon={lexicon} />
        </CardTerm>
      ))}
    </ChoiceCard>
  );
}

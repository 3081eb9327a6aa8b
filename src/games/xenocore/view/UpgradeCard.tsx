import type { ComponentChildren } from 'preact';
import { describeHeld, passageOf } from '../../../engine/arena/glossary.ts';
import { CardNote, CardTerm, ChoiceCard } from '../../../ui/ChoiceCard.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { type Build, replacedBy } from '../rules/build.ts';
import type { Card, Content } from '../rules/content-types.ts';
import { art } from './art.ts';
import { lettersIn, termsOfCard } from './card-terms.ts';
import { glyphsOf, upgradePicture } from './pictures.ts';
import { coloursOf, definitionOf, kindOf, lexiconFor, rarityOf } from './words.ts';

interface UpgradeCardProps {
  content: Content;
  card: Card;
  /** What it would join. */
  build?: Build;
  isNew?: boolean;
  first?: boolean;
  onPress?(): void;
  /** `CardNote`s. */
  children?: ComponentChildren;
}

export function UpgradeCard({ content, card, build = [], children, ...rest }: UpgradeCardProps) {
  const { type, rank } = card;
  const described = describeHeld(type, rank);
  const terms = termsOfCard(content, card, build);
  const replaced = replacedBy(build, type);
  const passages = [described, ...terms, ...(replaced ? [describeHeld(replaced.type, replaced.rank)] : [])];
  const lexicon = lexiconFor(content);
  return (
    <ChoiceCard
      name={type.name}
      picture={upgradePicture(content, type)}
      colours={coloursOf(content, type)}
      kind={kindOf(content, type)}
      glyphs={glyphsOf(content, type)}
      rarity={rarityOf(rank)}
      letters={lettersIn(content, passages)}
      {...rest}
    >
      <span>
        <Prose words={passageOf(described)} lexicon={lexicon} />{' '}
      </span>
      {type.energy !== undefined && (
        <CardNote picture={art.get('energy')}>Costs {type.energy} energy</CardNote>
      )}
      {children}
      {terms.map((term) => (
        <CardTerm key={term.type.id}>
          <Prose words={definitionOf(term)} lexicon={lexicon} />
        </CardTerm>
      ))}
    </ChoiceCard>
  );
}

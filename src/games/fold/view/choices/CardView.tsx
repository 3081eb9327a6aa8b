import type { ComponentChildren } from 'preact';
import { describeHeld, passageOf } from '../../../../engine/arena/glossary.ts';
import { CardNote, CardTerm, ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { iconAddress } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { describePart, type Part } from '../../../spelltanks/rules/public.ts';
import * as spelltanks from '../../../spelltanks/view/public.ts';
import * as stillshot from '../../../stillshot/view/public.ts';
import { replacedBy } from '../../../xenocore/rules/public.ts';
import * as xenocore from '../../../xenocore/view/public.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Build, Card } from '../../rules/state.ts';
import { icons } from '../art.ts';
import { pictureOf } from '../build/holdings.ts';
import { WAY_NAMES, type Way, waysOf } from '../build/reach.ts';
import { palette } from '../palette.ts';
import { lexiconFor, termsOf } from '../words.ts';

/** About as long as a card's text with its notes, which sets the size of the type. */
const USUAL_LETTERS = 160;

interface CardViewProps {
  content: Content;
  build: Build;
  card: Card;
  first?: boolean;
  onPress?(): void;
}

/** Each game's text speaks only of that game's weapon, so this says what else it reaches here. */
function Reach({ ways }: { ways: readonly Way[] }) {
  const hands = ways.filter((way) => way !== 'body' && way !== 'board');
  if (hands.length < 2) return null;
  return (
    <CardNote picture={icons.get('way-boomerang')}>
      Works on: {hands.map((way) => WAY_NAMES[way].toLowerCase()).join(', ')}
    </CardNote>
  );
}

function Warning({ children }: { children: ComponentChildren }) {
  return (
    <CardNote picture={iconAddress('warning')} tone="warning">
      {children}
    </CardNote>
  );
}

function PartText({ content, build: { row }, part }: { content: Content; build: Build; part: Part }) {
  const reload = spelltanks.reloadOf(part);
  return (
    <>
      <span>
        <Prose words={passageOf(describePart(content.spelltanks, part))} lexicon={lexiconFor(content)} />{' '}
      </span>
      <CardNote picture={xenocore.art.get('energy')}>
        Energy {spelltanks.priceOf(part)}
        {reload && ` · Reload ${reload}`}
      </CardNote>
      {part.kind === 'projectile' ? (
        <CardNote picture={icons.get('way-gun')}>In place of {row[0].name}, which you keep</CardNote>
      ) : (
        <Reach ways={['boomerang', 'gun']} />
      )}
      {part.kind === 'spell' && !row.includes(null) && (
        <Warning>Your gun is full. Swap it in with Gun.</Warning>
      )}
    </>
  );
}

export function CardView({ content, build, card, ...pressing }: CardViewProps) {
  const face = {
    ...pressing,
    name: card.type.name,
    picture: pictureOf(content, card),
    glyphs: [],
    letters: USUAL_LETTERS,
  };
  switch (card.kind) {
    case 'upgrade': {
      const replaced = replacedBy(build.upgrades, card.type);
      return (
        <xenocore.UpgradeCard content={content.xenocore} card={card} build={build.upgrades} {...pressing}>
          <Reach ways={waysOf(content, card.type)} />
          {replaced && <Warning>Replaces {replaced.type.name}</Warning>}
        </xenocore.UpgradeCard>
      );
    }
    case 'ability':
      return (
        <ChoiceCard
          {...face}
          colours={[stillshot.FAMILIES[card.type.family].colour]}
          kind={stillshot.kindOf(card)}
        >
          <stillshot.AbilityText content={content.stillshot} card={card} />
          <Reach ways={waysOf(content, card.type)} />
        </ChoiceCard>
      );
    case 'part':
      return (
        <ChoiceCard {...face} colours={[spelltanks.colourOf(card.type)]} kind={spelltanks.kindOf(card.type)}>
          <PartText content={content} build={build} part={card.type} />
        </ChoiceCard>
      );
    case 'relic':
      return (
        <ChoiceCard {...face} colours={[palette.vermilion]} kind="Relic">
          <span>
            <Prose words={passageOf(describeHeld(card.type, 0))} lexicon={lexiconFor(content)} />{' '}
          </span>
          {termsOf(content, card.type).map((words, at) => (
            <CardTerm key={at}>
              <Prose words={words} lexicon={lexiconFor(content)} />
            </CardTerm>
          ))}
        </ChoiceCard>
      );
  }
}

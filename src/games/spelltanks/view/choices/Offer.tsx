import { passageOf, termsIn } from '../../../../engine/arena/glossary.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { CardNote, CardTerm, ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { ChoiceScreen, Hand } from '../../../../ui/ChoiceScreen.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { fittingsNamed } from '../../rules/encounter.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { describePart } from '../../rules/gun/wording.ts';
import { roomOf } from '../../rules/state.ts';
import { SLOTS } from '../../rules/tuning.ts';
import { art, iconOf } from '../art.ts';
import { Build } from '../Build.tsx';
import { colourOf } from '../palette.ts';
import { kindOf, lexiconFor, partnersOf, priceOf, reloadOf } from '../parts/part-words.ts';
import type { RunScreenProps } from '../run-screen.ts';
import { FittingWords } from '../Wording.tsx';
import './Offer.css';

/** About as long as a part's text with its notes, which sets the size of the type. */
const USUAL_LETTERS = 150;

function PartCard({
  content,
  state,
  profile,
  view,
  part,
  place,
}: RunScreenProps & { part: Part; place: number }) {
  const described = describePart(content, part);
  const lexicon = lexiconFor(content);
  const reload = reloadOf(part);
  const owned = state.parts.filter((other) => other === part).length;
  const partners = partnersOf(content, part).filter((partner) => state.parts.includes(partner));
  return (
    <ChoiceCard
      name={part.name}
      picture={iconOf(part)}
      colours={[colourOf(part)]}
      kind={kindOf(part)}
      glyphs={[]}
      isNew={owned === 0 && !hasSeen(profile, part)}
      letters={USUAL_LETTERS}
      first={place === 0}
      onPress={() => view.send({ type: 'take', part: place })}
    >
      <span>
        <Prose words={passageOf(described)} lexicon={lexicon} />{' '}
      </span>
      <CardNote picture={art.get('mana')}>
        Mana {priceOf(part)}
        {reload && ` · Reload ${reload}`}
      </CardNote>
      {partners.length > 0 && (
        <CardNote picture={iconAddress('star')}>
          Pairs with your {partners.map(({ name }) => name).join(', ')}
        </CardNote>
      )}
      {owned > 0 && <CardNote picture={iconAddress('check')}>You own {owned}. Copies stack.</CardNote>}
      {termsIn(content, described, 0).map((term) => (
        <CardTerm key={term.type.id}>
          <Prose words={[`${term.type.name}: `, ...passageOf(term)]} lexicon={lexicon} />
        </CardTerm>
      ))}
    </ChoiceCard>
  );
}

function Forged({ content, state }: RunScreenProps) {
  const slots = state.row.length - 1;
  return (
    <ul class="forged" aria-label="The forge also gave">
      <li class="slab">
        <Picture src={art.get('slot')} />
        <strong class="inked">{slots < SLOTS.most ? 'A new slot' : 'Every slot'}</strong>{' '}
        <span>Your gun has {slots}.</span>
      </li>
      {fittingsNamed(content, content.campaign.forgeFittings).map((fitting, index) => (
        <li key={index} class="slab">
          <Picture src={art.get(fitting.sprite)} />
          <strong class="inked">{fitting.name}</strong>{' '}
          <span>
            <FittingWords content={content} fitting={fitting} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The parts that the first room's gift or a forge offers. */
export function Offer({ parts, ...screen }: RunScreenProps & { parts: readonly Part[] }) {
  const { content, state, onPause } = screen;
  const isForge = roomOf(state).kind === 'forge';
  return (
    <ChoiceScreen
      title={isForge ? 'Choose a part' : 'Choose a spell'}
      build={<Build content={content} state={state} />}
      onPause={onPause}
    >
      <div class="offer">
        <Hand>
          {parts.map((part, place) => (
            <PartCard key={part.id} {...screen} part={part} place={place} />
          ))}
        </Hand>
        {isForge && <Forged {...screen} />}
      </div>
    </ChoiceScreen>
  );
}

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { statOf } from '../../../../engine/arena/stats.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { CardTerm, ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { ChoiceScreen, Hand } from '../../../../ui/ChoiceScreen.tsx';
import type { Profile } from '../../rules/camp/profile-format.ts';
import { angelsHealing } from '../../rules/choices.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Command, Offer, State } from '../../rules/state.ts';
import { AbilityText } from '../AbilityText.tsx';
import { Build } from '../Build.tsx';
import { iconNamed, iconOf } from '../pictures.ts';
import { FAMILIES, kindOf } from './families.ts';
import './Offers.css';

const HEALING_COLOUR = '#4ff08a';

interface OffersProps {
  content: Content;
  state: State;
  profile: Profile;
  offer: Offer;
  onAnswer(command: Command): void;
  onPause(): void;
}

function HealingCard({ content, state, onAnswer }: OffersProps) {
  const { arena } = state.encounter;
  const hero = heroOf(arena);
  const healing = Math.round(statOf(worldOf(content, arena), hero, 'healing', angelsHealing(content, state)));
  const missing = Math.round(hero.maxHealth - hero.health);
  return (
    <ChoiceCard
      name="Healing"
      picture={iconNamed('angel-heal')}
      colours={[HEALING_COLOUR]}
      kind="Once"
      glyphs={[]}
      first
      onPress={() => onAnswer({ type: 'heal' })}
    >
      <span>
        Restore up to <b class="prose-figure">{healing}</b> health.{' '}
      </span>
      <CardTerm>{missing > 0 ? `You are missing ${missing}.` : 'You are at full health.'}</CardTerm>
    </ChoiceCard>
  );
}

/** A level-up's three abilities, or the angel's healing and blessing. */
export function Offers(props: OffersProps) {
  const { content, state, profile, offer, onAnswer, onPause } = props;
  const isAngel = offer.from === 'angel';
  return (
    <ChoiceScreen
      class="still-offers"
      title={isAngel ? 'The angel offers' : `Level ${state.level}`}
      build={<Build content={content} state={state} />}
      onPause={onPause}
    >
      <Hand>
        {isAngel && <HealingCard {...props} />}
        {offer.cards.map((card, place) => (
          <ChoiceCard
            key={card.type.id}
            name={card.type.name}
            picture={iconOf(card.type)}
            colours={[FAMILIES[card.type.family].colour]}
            kind={kindOf(card)}
            glyphs={[]}
            isNew={card.rank === 0 && !hasSeen(profile, card.type)}
            first={place === 0 && !isAngel}
            onPress={() => onAnswer({ type: 'take', card: place })}
          >
            <AbilityText content={content} card={card} />
          </ChoiceCard>
        ))}
      </Hand>
    </ChoiceScreen>
  );
}

import { hasSeen } from '../../../../platform/storage/profile.ts';
import { ChoiceScreen, Hand } from '../../../../ui/ChoiceScreen.tsx';
import type { Card } from '../../rules/content-types.ts';
import { Build } from '../Build.tsx';
import { UpgradeCard } from '../UpgradeCard.tsx';
import { Consequences } from './Consequences.tsx';
import type { Choosing } from './choosing.ts';

export function CardChoice({ content, state, profile, view, onPause, cards }: Choosing & { cards: Card[] }) {
  return (
    <ChoiceScreen
      title="Choose an upgrade"
      build={<Build content={content} state={state} />}
      onPause={onPause}
    >
      <Hand>
        {cards.map((card, place) => (
          <UpgradeCard
            key={card.type.id}
            content={content}
            card={card}
            build={state.build}
            isNew={!hasSeen(profile, card.type)}
            first={place === 0}
            onPress={() => view.answer({ type: 'take', card: place })}
          >
            <Consequences content={content} state={state} upgrade={card.type} />
          </UpgradeCard>
        ))}
      </Hand>
    </ChoiceScreen>
  );
}

import type { Session } from '../../../../platform/play/session.ts';
import { ChoiceScreen, Hand } from '../../../../ui/ChoiceScreen.tsx';
import type { Card, Fold, Offer } from '../../rules/state.ts';
import { Build } from '../build/Build.tsx';
import { GunButton } from '../GunEditor.tsx';
import { CardView } from './CardView.tsx';
import { Shop } from './Shop.tsx';

function titleOf(cards: readonly Card[]): string {
  const [{ kind, type } = {}] = cards;
  if (cards.some((card) => card.kind !== kind)) return 'Choose your spoils';
  if (type && 'mana' in type) return `Choose a ${type.kind}`;
  return kind === 'relic' ? 'Choose a relic' : `Choose an ${kind}`;
}

export function OfferScreen({ session, offer }: { session: Session<Fold>; offer: Offer }) {
  const { state, loaded } = session.run;
  const { content } = loaded;
  if (offer.kind === 'shop') return <Shop session={session} wares={offer.wares} />;
  return (
    <ChoiceScreen
      title={titleOf(offer.cards)}
      build={<Build content={content} state={state} />}
      corner={<GunButton session={session} />}
      onPause={() => session.pause()}
    >
      <Hand>
        {offer.cards.map((card, place) => (
          <CardView
            key={card.type.id}
            {...{ content, card }}
            build={state.build}
            first={place === 0}
            onPress={() => session.send({ type: 'take', card: place })}
          />
        ))}
      </Hand>
    </ChoiceScreen>
  );
}

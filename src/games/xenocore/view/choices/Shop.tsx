import { useState } from 'preact/hooks';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { figure, say } from '../../../../engine/effects/words.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { CardNote, ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { ChoiceScreen } from '../../../../ui/ChoiceScreen.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import { counted } from '../../../../ui/wording.ts';
import { barTo } from '../../rules/rewards.ts';
import type { Ware } from '../../rules/state.ts';
import { art } from '../art.ts';
import { Build } from '../Build.tsx';
import { Purse } from '../hud/Hud.tsx';
import { UpgradeCard } from '../UpgradeCard.tsx';
import { lexiconFor } from '../words.ts';
import { Consequences } from './Consequences.tsx';
import type { Choosing } from './choosing.ts';
import { traderLine } from './trader.ts';
import { HEALTH_WARE, WareTile } from './WareTile.tsx';
import './Shop.css';

function WareCard({ content, state, profile, ware }: Choosing & { ware: Ware }) {
  const { card, sold } = ware;
  if (card) {
    return (
      <UpgradeCard content={content} card={card} build={state.build} isNew={!hasSeen(profile, card.type)}>
        {!sold && <Consequences content={content} state={state} upgrade={card.type} />}
      </UpgradeCard>
    );
  }
  const { heals, maxHealth } = content.day.shop.health;
  const hero = heroOf(state.encounter.arena);
  const words = say`Restores ${figure(heals)} health, and raises your maximum by ${figure(maxHealth)}.`;
  return (
    <ChoiceCard {...HEALTH_WARE} colours={['var(--health)']} kind="Health" glyphs={[art.get('heart')]}>
      <span>
        <Prose words={words} lexicon={lexiconFor(content)} />
      </span>
      <CardNote picture={art.get('heart')}>
        You have {Math.ceil(hero.health)} of {hero.maxHealth}
      </CardNote>
    </ChoiceCard>
  );
}

function refusalOf({ content, state }: Choosing, ware: Ware): string | undefined {
  const bar = barTo(content, state, ware);
  const dear = `You need ${counted(ware.price - state.encounter.arena.coins, 'more gem')}`;
  return bar && { sold: 'Sold', idle: 'It would do nothing for your build', dear }[bar];
}

export function Shop({ wares, ...choosing }: Choosing & { wares: Ware[] }) {
  const { content, state, view, onPause } = choosing;
  const [chosen, setChosen] = useState(0);
  const ware = wares[chosen];
  const refusal = ware && refusalOf(choosing, ware);
  const buy = () => (refusal ? audio.play(uiSounds.refuse) : view.answer({ type: 'buy', ware: chosen }));
  const corner = (
    <>
      <Purse readings={view.readings} />
      <Button onPress={() => view.answer({ type: 'leave' })}>Leave</Button>
    </>
  );
  return (
    <ChoiceScreen
      title="The trader"
      build={<Build content={content} state={state} />}
      corner={corner}
      onPause={onPause}
    >
      <div class="shop">
        <div class="shop-trader">
          <Picture src={art.get('merchant')} />
          <p>{traderLine(content, state, wares)}</p>
        </div>
        <div class="shop-wares">
          {wares.map((each, place) => (
            <WareTile
              key={place}
              content={content}
              ware={each}
              bar={barTo(content, state, each)}
              isChosen={place === chosen}
              onChoose={() => setChosen(place)}
              onBuy={buy}
            />
          ))}
        </div>
        {ware && <WareCard key={chosen} {...choosing} ware={ware} />}
        <div class="shop-till">
          {refusal ? (
            <p class="well" role="status">
              {refusal}
            </p>
          ) : (
            <Button tone="action" onPress={buy}>
              Buy for {ware?.price} <Picture src={art.get('gem')} />
            </Button>
          )}
        </div>
      </div>
    </ChoiceScreen>
  );
}

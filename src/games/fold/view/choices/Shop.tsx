import { useState } from 'preact/hooks';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { Button } from '../../../../ui/Button.tsx';
import { CardTerm, ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { ChoiceScreen } from '../../../../ui/ChoiceScreen.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { Pill } from '../../../../ui/Meters.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import * as crawler from '../../../crawler/view/public.ts';
import { barTo } from '../../rules/commands.ts';
import type { Content } from '../../rules/content-types.ts';
import { bossOf } from '../../rules/floors.ts';
import { arenaOf, type Fold, type State, type Ware } from '../../rules/state.ts';
import { art, SCENES } from '../art.ts';
import { Build } from '../build/Build.tsx';
import { pictureOf } from '../build/holdings.ts';
import { GunButton } from '../GunEditor.tsx';
import { wayColours } from '../palette.ts';
import { CardView } from './CardView.tsx';
import './Shop.css';

const BARS = { sold: 'Sold', healthy: 'You are unhurt', dear: 'Too dear' };

function Healing({ content, state }: { content: Content; state: State }) {
  const { health, maxHealth } = heroOf(arenaOf(state));
  return (
    <ChoiceCard
      name="Mending"
      picture={art.get('elixir')}
      colours={[wayColours.gauntlet]}
      kind="Once"
      glyphs={[]}
    >
      <span>
        Restore <b class="prose-figure">{content.fold.shopHealing}</b> health. Past your scratch health it
        counts for half.{' '}
      </span>
      <CardTerm>
        You have {Math.ceil(health)} of {maxHealth}.
      </CardTerm>
    </ChoiceCard>
  );
}

/** A press on a ware only shows it. */
export function Shop({ session, wares }: { session: Session<Fold>; wares: readonly Ware[] }) {
  const { state, loaded } = session.run;
  const { content } = loaded;
  const [place, setPlace] = useState(0);
  const ware = wares[place];
  const bar = ware && barTo(state, ware);
  const coin = crawler.art.get('coin');
  const buy = () => (bar ? audio.play(uiSounds.focus) : session.send({ type: 'purchase', ware: place }));

  return (
    <ChoiceScreen
      title="The peddler"
      class="peddler"
      build={<Build content={content} state={state} />}
      corner={
        <>
          <Pill label="Gold" icon={coin} value={arenaOf(state).coins} />
          <GunButton session={session} />
        </>
      }
      onPause={() => session.pause()}
    >
      <div class="peddler-stall">
        <img class="peddler-scene" src={SCENES.shop} alt="" />
        <div class="peddler-wares">
          {wares.map(({ card, price, sold }, at) => (
            <button
              key={at}
              type="button"
              class="slab"
              aria-pressed={at === place}
              data-first={at === 0 || undefined}
              data-sold={sold || undefined}
              onFocus={() => setPlace(at)}
              onClick={() => setPlace(at)}
            >
              <Picture src={card ? pictureOf(content, card) : art.get('elixir')} />
              <strong class="inked">{card?.type.name ?? 'Mending'}</strong>
              <span class="inked">{sold ? 'Sold' : price}</span>
              {!sold && <Picture src={coin} />}
            </button>
          ))}
        </div>
        <div class="peddler-card">
          {ware?.card ? (
            <CardView key={place} content={content} build={state.build} card={ware.card} />
          ) : (
            <Healing content={content} state={state} />
          )}
        </div>
        <div class="peddler-counter">
          <Picture src={art.get('peddler')} />
          <Button tone={bar ? 'plain' : 'action'} onPress={buy}>
            {bar ? BARS[bar] : `Buy for ${ware?.price}`}
          </Button>
          <Button tone="danger" onPress={() => session.send({ type: 'leave' })}>
            Face {bossOf(content, state).name.replace(/^The /, 'the ')}
          </Button>
        </div>
      </div>
    </ChoiceScreen>
  );
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp, sum } from '../../engine/core/maths.ts';
import { GOALS } from '../../engine/runs/records.ts';
import { audio } from '../../platform/audio/audio.ts';
import { watchGestures } from '../../platform/input/gestures.ts';
import { settings, vault } from '../../platform/player-data.ts';
import { standingIn } from '../../platform/storage/run-store.ts';
import { Button } from '../../ui/Button.tsx';
import { iconAddress } from '../../ui/Icon.tsx';
import { KeyHint } from '../../ui/Keys.tsx';
import { Pill } from '../../ui/Meters.tsx';
import { menuScheme } from '../../ui/menu-scheme.ts';
import { uiSounds } from '../../ui/sounds.ts';
import { useMenu } from '../../ui/use-menu.ts';
import logo from '../art/logo.svg';
import { GAMES } from '../games.ts';
import { openSettings } from '../overlays.ts';
import { go } from '../router.ts';
import { UpdateButton } from '../UpdateButton.tsx';
import { Backdrop } from './Backdrop.tsx';
import { Credits } from './Credits.tsx';
import { GameCard } from './GameCard.tsx';
import { Goals } from './Goals.tsx';
import { shelfTheme } from './theme.ts';
import './Shelf.css';

const TURNS: Record<string, number> = { left: -1, right: 1 };

function Corner() {
  const { muted } = settings.value;
  return (
    <div class="shelf-corner">
      <UpdateButton />
      <Button
        icon={muted ? 'speaker-off' : 'speaker'}
        label={muted ? 'Turn sound on' : 'Turn sound off'}
        onPress={() => settings.change({ muted: !muted })}
      />
      <Button icon="cog" label="Settings" onPress={openSettings} />
    </div>
  );
}

export function Shelf() {
  const screen = useRef<HTMLElement>(null);
  const [chosen, setChosen] = useState(Math.floor((GAMES.length - 1) / 2));
  const [showCredits, setShowCredits] = useState(false);
  const games = GAMES.map(({ card }) => ({
    card,
    standing: standingIn(card.id, (key, format) => vault.read(key, format)),
  }));
  const game = games[chosen];
  const several = GAMES.length > 1;
  const play = () => go(game?.card.id ?? '');

  const turn = (by: number | undefined) => {
    if (!by || !several) return false;
    audio.play(uiSounds.focus);
    setChosen((index) => clamp(index + by, 0, GAMES.length - 1));
    return true;
  };
  const playHasFocus = () => document.activeElement?.matches('[data-first]') === true;
  useMenu(screen, { layer: 'screen', intercept: (action) => playHasFocus() && turn(TURNS[action]) });
  useEffect(() => {
    audio.playTheme(shelfTheme);
    return screen.current
      ? watchGestures(screen.current, { onSwipe: (way) => turn(-(TURNS[way] ?? 0)) })
      : undefined;
  }, []);

  return (
    <main ref={screen} class="shelf">
      <Backdrop />
      <h1 class="shelf-logo">
        <img src={logo} alt="Fivefold" draggable={false} />
      </h1>
      <div class="shelf-fan" style={{ '--cards': games.length, '--chosen': chosen }}>
        {games.map(({ card, standing }, index) => (
          <GameCard
            key={card.id}
            card={card}
            standing={standing}
            offset={index - chosen}
            onPress={() => go(card.id)}
          />
        ))}
      </div>
      {game && <Goals card={game.card} met={game.standing.records.goals} />}
      <div class="shelf-play">
        {several && <KeyHint scheme={menuScheme} action="left" />}
        <Button first tone="action" size="large" label={`Play ${game?.card.title}`} onPress={play}>
          Play
        </Button>
        {several && <KeyHint scheme={menuScheme} action="right" />}
      </div>
      <div class="shelf-stars">
        <Pill
          label="Goals met"
          icon={iconAddress('star')}
          value={sum(games, ({ standing }) => standing.records.goals.length)}
          outOf={GOALS.length * games.length}
        />
      </div>
      <Corner />
      <p class="shelf-motto">One more run.</p>
      <button type="button" class="shelf-credits" onClick={() => setShowCredits(true)}>
        Credits
      </button>
      {showCredits && <Credits onClose={() => setShowCredits(false)} />}
    </main>
  );
}

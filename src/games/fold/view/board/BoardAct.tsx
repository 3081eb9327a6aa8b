import type { ComponentChildren } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { scratchHealthOf } from '../../../../engine/arena/health.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { type Announcement, Banner, shownMsOf } from '../../../../ui/Banner.tsx';
import { iconAddress } from '../../../../ui/Icon.tsx';
import { Pill } from '../../../../ui/Meters.tsx';
import { counted } from '../../../../ui/wording.ts';
import { type Direction, type Encounter, foesOn, isUntouched } from '../../../crawler/rules/public.ts';
import { BoardScreen, HeroPanel, PlayView, shareOfBoardAt } from '../../../crawler/view/public.ts';
import { HealthBar } from '../../../spelltanks/view/public.ts';
import { art } from '../../../xenocore/view/public.ts';
import { boardEncounterOf } from '../../rules/board.ts';
import { arenaOf } from '../../rules/state.ts';
import { boardAtlas } from '../atlases.ts';
import { Boons, Windfall } from '../boons/Boons.tsx';
import type { Act } from '../director.ts';
import { themeOf } from '../themes.ts';
import { whereabouts } from '../words.ts';
import { PortalDialog } from './PortalDialog.tsx';
import { seatAt } from './seat.ts';
import './BoardAct.css';

/** Of the board's height. Above it there is no room over the hero's head. */
const TOP_ROW_SHARE = 0.2;

function situation({ board }: Encounter, place: string): string {
  const foes = foesOn(board).length;
  const portals = board.things.filter((thing) => thing?.kind === 'portal').length;
  const guards = [foes > 0 && counted(foes, 'foe'), portals > 0 && counted(portals, 'portal')].filter(
    Boolean,
  );
  if (guards.length === 0) return 'The door is open';
  return isUntouched(board) ? place : `${guards.join(' and ')} left`;
}

function Greeting({ announcement }: { announcement: Announcement }) {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setShown, shownMsOf(announcement), false);
    return () => clearTimeout(timer);
  }, []);
  return <Banner announcement={isShown ? announcement : undefined} />;
}

function OverBoard({ act, children }: { act: Act; children: ComponentChildren }) {
  const { x, y } = shareOfBoardAt(act.session.run.state.board.heroTile);
  return (
    <div class="fold-over-board">
      <div
        style={{ '--across': `${100 * x}%`, '--down': `${100 * y}%` }}
        data-top-row={y < TOP_ROW_SHARE || undefined}
      >
        <Windfall act={act} />
        {children}
      </div>
    </div>
  );
}

export function BoardAct({ act, onFinished }: { act: Act; onFinished(): void }) {
  const { session } = act;
  const { state, loaded } = session.run;
  const { content } = loaded;
  const [portal, setPortal] = useState<Direction>();
  // The run may leave this scene while it is still on screen.
  const [{ hero, kicker, title, isBoss }] = useState(() => ({
    hero: heroOf(arenaOf(state)),
    isBoss: state.trial !== null,
    ...whereabouts(content, state),
  }));
  const view = useMemo(
    () =>
      new PlayView({
        session: seatAt(session),
        encounter: () => boardEncounterOf(content, state),
        atlas: boardAtlas,
        nameOf: () => (isBoss ? title : `Floor ${state.floor}`),
        practice: false,
        onFinished,
        onPortal: setPortal,
      }),
    [session],
  );
  const onPause = useCallback(() => session.pause(), [session]);
  const isPaused = session.paused.value;
  const isIdle = !view.busy.value;
  const health = view.health.value;
  useEffect(() => audio.playTheme(themeOf(content, state)), [isIdle]);

  const counts = (
    <>
      <Pill label="Energy" icon={art.get('energy')} value={Math.floor(hero.energy)} />
      {hero.armour > 0 && <Pill label="Armour" icon={art.get('armour')} value={Math.ceil(hero.armour)} />}
      <Pill label="Score" icon={iconAddress('star')} value={state.tally.score} />
    </>
  );
  const healthBar = (
    <HealthBar
      health={health}
      scratch={Math.max(health, Math.ceil(scratchHealthOf(hero)))}
      max={hero.maxHealth}
    />
  );
  return (
    <>
      <BoardScreen
        {...{ view, isPaused, onPause }}
        situation={situation(view.shown.value, isBoss ? `${kicker}: take every piece` : title)}
      >
        <HeroPanel {...{ view, onPause, healthBar, counts }} />
        <Boons act={act} />
        <OverBoard act={act}>
          {isBoss && <Greeting announcement={{ kicker, title, tone: 'danger' }} />}
        </OverBoard>
      </BoardScreen>
      {portal && !isPaused && (
        <PortalDialog session={session} direction={portal} onClose={() => setPortal(undefined)} />
      )}
    </>
  );
}

import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { input } from '../../../platform/input/input.ts';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { PlayFrame } from '../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../ui/TouchSticks.tsx';
import { TurnPhone } from '../../../ui/TurnPhone.tsx';
import { useTwinStick } from '../../../ui/use-twin-stick.ts';
import { linesOf } from '../rules/run.ts';
import type { GetWithIt } from '../rules/state.ts';
import { getwithitCard } from './card.ts';
import { Hud } from './hud/Hud.tsx';
import { Death, LevelDone } from './Interludes.tsx';
import { PlayView } from './play-view.ts';
import { afterEnding, owesEnding } from './profile.ts';
import type { Profile } from './profile-format.ts';
import { PALETTES } from './scenery/palettes.ts';
import { VIEW } from './scenery/units.ts';
import { type Control, scheme } from './scheme.ts';
import { Cinematic } from './story/Cinematic.tsx';
import { Dialogue } from './story/Dialogue.tsx';

export function Play(props: PlayProps<GetWithIt, Profile>) {
  const { session, profile, onFinished } = props;
  const surface = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const onPause = () => session.pause();
  const sticks = useTwinStick<Control>(surface, { scheme, world: VIEW, onPause });
  const view = useMemo(
    () =>
      new PlayView(session, sticks, { profile: () => latest.current.profile, onProfile: props.onProfile }),
    [session],
  );
  const { state, loaded } = session.run;
  const { content } = loaded;
  const isOver = view.isOver.value;
  const isLoading = view.isLoading.value;
  const stage = session.paused.value || state.outcome || isLoading ? undefined : view.stage.value;
  const line = stage?.kind === 'talk' ? linesOf({ ...state, stage })[stage.line] : undefined;
  // Pausing cuts the last moment short, and a run that is reloaded opens paused.
  const showsEnding = owesEnding(state, profile) && (isOver || session.paused.value);
  const isSteered = !session.isWatched && stage?.kind === 'climb';
  const locksPointer = profile.locksPointer && isSteered && input.lastUsed.value === 'keys';
  const { outside } = PALETTES[view.readings.place.value.scenery];

  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useLayoutEffect(
    () => (locksPointer && surface.current ? view.lock.hold(surface.current, onPause) : undefined),
    [locksPointer],
  );
  useEffect(() => {
    if (isOver) onFinished();
  }, [isOver]);

  return (
    <PlayFrame surface={surface} title={getwithitCard.title} outside={outside} loading={isLoading}>
      {stage?.kind === 'climb' && <TouchSticks sticks={sticks} aimLabel="Hammer" />}
      <Hud view={view} onPause={onPause} />
      {line && (
        <Dialogue
          {...{ content, line, onPause }}
          interrupts
          onNext={() => view.answer('nextLine')}
          onSkip={() => view.answer('skipDialogue')}
        />
      )}
      {stage?.kind === 'dead' && <Death session={session} view={view} />}
      {stage?.kind === 'done' && <LevelDone session={session} view={view} />}
      {showsEnding && (
        <Cinematic content={content} when="ending" onDone={() => props.onProfile(afterEnding)} />
      )}
      <TurnPhone onUpright={onPause} />
    </PlayFrame>
  );
}

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { PlayFrame } from '../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../ui/TouchSticks.tsx';
import { TurnPhone } from '../../../ui/TurnPhone.tsx';
import { useTwinStick } from '../../../ui/use-twin-stick.ts';
import { placeOf } from '../rules/route.ts';
import type { Xenocore } from '../rules/state.ts';
import { xenocoreCard } from './card.ts';
import { CardChoice } from './choices/CardChoice.tsx';
import { Shop } from './choices/Shop.tsx';
import { Dawn } from './Dawn.tsx';
import { TouchActions } from './hud/Actions.tsx';
import { Hud } from './hud/Hud.tsx';
import { moodOf } from './moods.ts';
import { PlayView } from './play-view.ts';
import type { Profile } from './profile-format.ts';
import { VIEW } from './scene/scene.ts';
import { type Control, scheme } from './scheme.ts';

export function Play({ session, profile, onFinished }: PlayProps<Xenocore, Profile>) {
  const surface = useRef<HTMLDivElement>(null);
  const onPause = () => session.pause();
  const sticks = useTwinStick<Control>(surface, { scheme, primary: 'throw', world: VIEW, onPause });
  const view = useMemo(() => new PlayView(session, sticks), [session]);
  const [hasReadEpilogue, setReadEpilogue] = useState(false);
  const { state, loaded } = session.run;
  const { content } = loaded;
  const isPaused = session.paused.value;
  const isOver = view.isOver.value;
  const inEpilogue = isOver && state.outcome === 'won' && !hasReadEpilogue;
  const choice = isPaused ? undefined : view.choice.value;
  const choosing = { content, state, profile, view, onPause };
  const { outside } = moodOf(placeOf(content, view.readings.room.value.number).region);

  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useEffect(() => {
    if (isOver && !inEpilogue) onFinished();
  }, [isOver, inEpilogue]);

  return (
    <PlayFrame surface={surface} title={xenocoreCard.title} outside={outside} loading={view.isLoading.value}>
      <TouchSticks sticks={sticks}>
        <TouchActions readings={view.readings} sticks={sticks} />
      </TouchSticks>
      <Hud view={view} onPause={onPause} />
      {choice?.kind === 'cards' && <CardChoice {...choosing} cards={choice.cards} />}
      {choice?.kind === 'shop' && <Shop {...choosing} wares={choice.wares} />}
      {inEpilogue && !isPaused && (
        <Dawn content={content} profile={profile} onDone={() => setReadEpilogue(true)} />
      )}
      <TurnPhone onUpright={onPause} />
    </PlayFrame>
  );
}

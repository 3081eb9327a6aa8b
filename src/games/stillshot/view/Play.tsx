import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { PlayFrame } from '../../../ui/PlayFrame.tsx';
import { OneStick } from '../../../ui/TouchSticks.tsx';
import { useTwinStick } from '../../../ui/use-twin-stick.ts';
import type { Profile } from '../rules/camp/profile-format.ts';
import type { Stillshot } from '../rules/state.ts';
import { AMBIENCE } from './backdrop/backdrop.ts';
import { VIEW } from './backdrop/floor-plan.ts';
import { Offers } from './choices/Offers.tsx';
import { Hud } from './hud/Hud.tsx';
import { Wings } from './hud/Wings.tsx';
import { lookOf, vistaOf } from './pictures.ts';
import { PlayView } from './play-view.ts';
import { scheme } from './scheme.ts';
import './Play.css';

export function Play({ session, profile, onFinished }: PlayProps<Stillshot, Profile>) {
  const surface = useRef<HTMLDivElement>(null);
  const onPause = () => session.pause();
  const sticks = useTwinStick<'pause'>(surface, { scheme, world: VIEW, onPause });
  const view = useMemo(() => new PlayView(session, sticks), [session]);
  const { state, loaded } = session.run;
  const { content } = loaded;
  const { course } = state;
  const isOver = view.isOver.value;
  const offer = session.paused.value ? null : view.offer.value;

  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useEffect(() => {
    if (isOver) onFinished();
  }, [isOver]);

  return (
    <PlayFrame
      class="still-play"
      surface={surface}
      title={scheme.title}
      outside={AMBIENCE[lookOf(course)].outside}
      loading={view.isLoading.value}
    >
      <img class="still-play-vista" src={vistaOf(course)} alt="" />
      <Wings content={content} state={state} view={view} />
      <OneStick sticks={sticks} />
      <Hud view={view} content={content} course={course} onPause={onPause} />
      {offer && (
        <Offers
          key={offer}
          {...{ content, state, profile, offer, onPause }}
          onAnswer={(command) => session.send(command)}
        />
      )}
    </PlayFrame>
  );
}

import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { input } from '../../../../platform/input/input.ts';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { PlayFrame } from '../../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../../ui/TouchSticks.tsx';
import { useTwinStick } from '../../../../ui/use-twin-stick.ts';
import { GunStrip } from '../../../spelltanks/view/public.ts';
import { ActionBar, type Control, scheme, TouchActions, VIEW } from '../../../xenocore/view/public.ts';
import type { Fight } from '../../rules/state.ts';
import { foldCard } from '../card.ts';
import type { Act } from '../director.ts';
import { Hud } from '../Hud.tsx';
import { palette } from '../palette.ts';
import { FightView } from './fight-view.ts';

function Task({ view }: { view: FightView }) {
  const { text } = view.task.value;
  return text ? <p class="fold-task slab inked">{text}</p> : null;
}

function Gun({ view }: { view: FightView }) {
  return <GunStrip row={view.gun.value.row} plain />;
}

/** On a phone it goes over the top wall, unless a boss's bar is there. */
function Lesson({ view }: { view: FightView }) {
  const place = view.task.value.text ? 'fold-lesson-high' : '';
  const faint = view.actions.hidden.value.middle ? 'fold-lesson-faint' : '';
  return <LessonPrompt class={`${place} ${faint}`} tutor={view.tutor} scheme={scheme} />;
}

export function FightAct({ act, fight, onFinished }: { act: Act; fight: Fight; onFinished(): void }) {
  const { session } = act;
  const surface = useRef<HTMLDivElement>(null);
  const onPause = () => session.pause();
  const sticks = useTwinStick<Control>(surface, { scheme, primary: 'throw', world: VIEW, onPause });
  const view = useMemo(() => new FightView(session, fight, sticks), [session]);
  const isOver = view.isOver.value;
  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useEffect(() => (isOver ? onFinished() : undefined), [isOver]);

  return (
    <PlayFrame
      surface={surface}
      title={foldCard.title}
      outside={palette.deepIndigo}
      loading={view.isLoading.value}
    >
      <TouchSticks sticks={sticks}>
        <TouchActions readings={view.actions} sticks={sticks} />
      </TouchSticks>
      <Hud act={act} view={view} onPause={onPause}>
        <Task view={view} />
        <Gun view={view} />
        {input.lastUsed.value !== 'touch' && <ActionBar readings={view.actions} />}
        <Lesson view={view} />
      </Hud>
    </PlayFrame>
  );
}

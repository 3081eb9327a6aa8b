import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { PlayFrame } from '../../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../../ui/TouchSticks.tsx';
import { useTwinStick } from '../../../../ui/use-twin-stick.ts';
import type { Climb } from '../../../getwithit/rules/public.ts';
import { type Control, PALETTES, scheme, VIEW } from '../../../getwithit/view/public.ts';
import { foldCard } from '../card.ts';
import type { Act } from '../director.ts';
import { Hud } from '../Hud.tsx';
import { ShaftView } from './shaft-view.ts';

export function ShaftAct({ act, climb, onFinished }: { act: Act; climb: Climb; onFinished(): void }) {
  const { session } = act;
  const surface = useRef<HTMLDivElement>(null);
  const onPause = () => session.pause();
  const sticks = useTwinStick<Control>(surface, { scheme, world: VIEW, onPause });
  const view = useMemo(() => new ShaftView(session, climb, sticks), [session]);
  const isOver = view.isOver.value;
  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useEffect(() => (isOver ? onFinished() : undefined), [isOver]);

  return (
    <PlayFrame
      surface={surface}
      title={foldCard.title}
      outside={PALETTES[climb.level.scenery].outside}
      loading={view.isLoading.value}
    >
      <TouchSticks sticks={sticks} aimLabel="Hammer" />
      <Hud act={act} view={view} onPause={onPause}>
        <LessonPrompt tutor={view.tutor} scheme={scheme} />
      </Hud>
    </PlayFrame>
  );
}

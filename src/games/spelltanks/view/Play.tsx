import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { PlayFrame } from '../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../ui/TouchSticks.tsx';
import { TurnPhone } from '../../../ui/TurnPhone.tsx';
import { useTwinStick } from '../../../ui/use-twin-stick.ts';
import { dungeonAt } from '../rules/map.ts';
import type { Spelltanks, State } from '../rules/state.ts';
import { VIEW } from './backdrop/floor-plan.ts';
import { spelltanksCard } from './card.ts';
import { Offer } from './choices/Offer.tsx';
import { Victory } from './choices/Victory.tsx';
import { Editor } from './editor/Editor.tsx';
import { Hud } from './hud/Hud.tsx';
import { MapDialog } from './map/MapDialog.tsx';
import { moodOf } from './moods.ts';
import { PlayView } from './play-view.ts';
import type { Profile } from './profile-format.ts';
import { type Control, scheme } from './scheme.ts';

/** Each change is a command, and so is saved at once. */
function RunEditor({ view, state }: { view: PlayView; state: State }) {
  return (
    <Editor
      content={view.readings.content}
      row={view.readings.gun.value.row}
      stock={state.parts}
      fittings={state.fittings}
      fresh={view.fresh.value}
      onChange={(row) => view.send({ type: 'build', row: row.map((part) => part?.id ?? null) })}
      onClose={() => view.closeOverlay()}
      onPause={() => view.pause()}
    />
  );
}

export function Play({ session, profile, onFinished }: PlayProps<Spelltanks, Profile>) {
  const surface = useRef<HTMLDivElement>(null);
  const onPause = (): void => view.pause();
  const onPress = (control: Control): void => {
    if (control === 'edit' || control === 'map') view.openOverlay(control);
  };
  const sticks = useTwinStick<Control>(surface, { scheme, primary: 'fire', world: VIEW, onPause, onPress });
  const view = useMemo(() => new PlayView(session, sticks), [session]);
  const { content } = view.readings;
  const { state } = session.run;
  const isOver = view.isOver.value;
  const overlay = view.overlay.value;
  const choice = session.paused.value ? null : view.choice.value;
  const screen = { content, state, profile, view, onPause };
  const { outside } = moodOf(dungeonAt(content, view.readings.place.value.level));

  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  useLayoutEffect(() => (isOver ? onFinished() : undefined), [isOver]);

  return (
    <PlayFrame
      surface={surface}
      title={spelltanksCard.title}
      outside={outside}
      loading={view.isLoading.value}
    >
      <TouchSticks sticks={sticks} />
      <Hud view={view} onPress={(control) => sticks.press(control)} />
      {choice?.kind === 'offer' && <Offer {...screen} parts={choice.parts} />}
      {choice?.kind === 'victory' && <Victory {...screen} />}
      {overlay === 'edit' && <RunEditor view={view} state={state} />}
      {overlay === 'map' && <MapDialog {...screen} />}
      {overlay !== 'edit' && <TurnPhone onUpright={onPause} />}
    </PlayFrame>
  );
}

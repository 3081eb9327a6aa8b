import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { PlayFrame } from '../../../ui/PlayFrame.tsx';
import { useTwinStick } from '../../../ui/use-twin-stick.ts';
import type { Xenocore } from '../rules/state.ts';
import { PlayView } from './play-view.ts';
import type { Profile } from './profile-format.ts';
import { VIEW } from './scene/scene.ts';
import { type Control, scheme } from './scheme.ts';

export function Play({ session, onFinished }: PlayProps<Xenocore, Profile>) {
  const surface = useRef<HTMLDivElement>(null);
  const onPause = () => session.pause();
  const sticks = useTwinStick<Control>(surface, { scheme, primary: 'throw', world: VIEW, onPause });
  const view = useMemo(() => new PlayView(session, sticks, onFinished), [session]);
  useLayoutEffect(() => (surface.current ? view.open(surface.current) : undefined), [view]);
  const choice = session.paused.value ? undefined : view.choice.value;
  return (
    <PlayFrame surface={surface} title="Xenocore" outside="#1a1238" loading={view.isLoading.value}>
      {choice?.kind === 'cards' && (
        <Dialog title="Choose an upgrade" choice onEscape={onPause}>
          {choice.cards.map(({ type }, card) => (
            <Button key={type.id} onPress={() => view.send({ type: 'take', card })}>
              {type.name}
            </Button>
          ))}
        </Dialog>
      )}
      {choice?.kind === 'shop' && (
        <Dialog title="Shop" choice onEscape={onPause}>
          {choice.wares.map(({ card, price }, ware) => (
            <Button key={ware} onPress={() => view.send({ type: 'buy', ware })}>
              {card?.type.name ?? 'Health'} {price}
            </Button>
          ))}
          <Button onPress={() => view.send({ type: 'leave' })}>Leave</Button>
        </Dialog>
      )}
    </PlayFrame>
  );
}

import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { useMenu } from '../../../../ui/use-menu.ts';
import type { Xenocore } from '../../rules/state.ts';
import type { Profile } from '../profile-format.ts';
import { prepareScene } from '../scene/scene.ts';

export function Menu({ unfinished, onStart, onResume, onLeave }: MenuProps<Xenocore, Profile>) {
  const screen = useRef<HTMLElement>(null);
  useMenu(screen, { layer: 'screen', onBack: onLeave });
  useEffect(() => void prepareScene(), []);
  return (
    <main ref={screen}>
      {unfinished && <Button onPress={onResume}>Resume</Button>}
      <Button onPress={() => onStart({ hardships: [] }, '')}>Start</Button>
    </main>
  );
}

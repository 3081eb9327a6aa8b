import { input } from '../../../../platform/input/input.ts';
import { Banner } from '../../../../ui/Banner.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { HudLayer } from '../../../../ui/PlayFrame.tsx';
import type { PlayView } from '../play-view.ts';
import type { Control } from '../scheme.ts';
import { FixturePrompt } from './FixturePrompt.tsx';
import { GunButton } from './GunButton.tsx';
import { Messages } from './Messages.tsx';
import { Vitals } from './Vitals.tsx';
import { Whereabouts } from './Whereabouts.tsx';
import './Hud.css';

function News({ view }: { view: PlayView }) {
  return <Banner announcement={view.banner.value} />;
}

/** Each of its buttons presses one of the game's controls. */
export function Hud({ view, onPress }: { view: PlayView; onPress(control: Control): void }) {
  const { readings } = view;
  return (
    <HudLayer class={input.lastUsed.value === 'touch' ? 'tank-hud tank-hud-touch' : 'tank-hud'}>
      <Vitals readings={readings} />
      <Whereabouts readings={readings} onMap={() => onPress('map')} />
      <Button class="tank-pause" icon="pause" label="Pause" onPress={() => onPress('pause')} />
      <GunButton view={view} onPress={() => onPress('edit')} />
      <News view={view} />
      <FixturePrompt readings={readings} onUse={() => onPress('use')} />
      <Messages view={view} />
    </HudLayer>
  );
}

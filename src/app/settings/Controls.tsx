import { useLayoutEffect, useState } from 'preact/hooks';
import { audio } from '../../platform/audio/audio.ts';
import { input } from '../../platform/input/input.ts';
import { labelOf } from '../../platform/input/labels.ts';
import {
  actionsOf,
  type Control,
  controlsOf,
  type Device,
  deviceOf,
  rebind,
  resetBindings,
  type Scheme,
} from '../../platform/input/scheme.ts';
import { settings } from '../../platform/player-data.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Chooser } from '../../ui/Fields.tsx';
import { KeyCap } from '../../ui/Keys.tsx';
import { menuScheme } from '../../ui/menu-scheme.ts';
import { uiSounds } from '../../ui/sounds.ts';
import { GAMES } from '../games.ts';
import { route } from '../router.ts';

const DEVICES = { keys: 'Keys and mouse', pad: 'Gamepad' };
const ASKING = {
  keys: 'Press a key, or click here with a mouse button. Esc cancels.',
  pad: 'Press a button, or push a stick. Start cancels.',
};

interface Place {
  scheme: Scheme;
  device: Device;
  action: string;
  index: number;
}

/** Waits for the control to put in one place. */
function Capture({ place, onDone }: { place: Place; onDone(): void }) {
  const { scheme, device, action, index } = place;
  const [refusal, setRefusal] = useState('');

  function bind(control: Control): void {
    const bindings = rebind(settings.value.bindings, scheme, action, index, control);
    // Without it, a player who has only this device could never reach the button that resets it.
    const lost = actionsOf(menuScheme).find(
      (needed) => !controlsOf(bindings, menuScheme, device, needed).some(Boolean),
    );
    if (lost && scheme === menuScheme) {
      audio.play(uiSounds.refuse);
      setRefusal(`${labelOf(control)} is the only control for ${menuScheme.actions[lost].label}. `);
      return;
    }
    audio.play(uiSounds.toggle);
    settings.change({ bindings });
    onDone();
  }

  // A child's effects run first, so this listener is on top of the dialog's own.
  useLayoutEffect(
    () =>
      input.listen({
        scheme,
        layer: 'dialog',
        onAction() {},
        onEscape: onDone,
        onControl: (control) => (deviceOf(control) === device ? bind(control) : onDone()),
      }),
    [place],
  );
  return (
    <Dialog title={scheme.actions[action]?.label ?? ''} reading onClose={onDone}>
      <p class="binding-target well" role="status" data-takes-mouse>
        {refusal}
        {ASKING[device]}
      </p>
    </Dialog>
  );
}

export function Controls() {
  const schemes: Scheme[] = [...new Set(GAMES.map(({ card }) => card.scheme)), menuScheme];
  const open = GAMES.find(({ card }) => card.id === route.value.game)?.card;
  const [schemeId, setSchemeId] = useState(open?.scheme.id);
  const [device, setDevice] = useState<Device>(input.lastUsed.peek() === 'pad' ? 'pad' : 'keys');
  const [asking, setAsking] = useState<Place>();
  const scheme = schemes.find(({ id }) => id === schemeId) ?? schemes[0] ?? menuScheme;
  const { bindings } = settings.value;
  const ask = (action: string, index: number) => {
    audio.play(uiSounds.open);
    setAsking({ scheme, device, action, index });
  };

  return (
    <>
      {open?.controlsNote && <p class="quiet">{open.controlsNote}</p>}
      <Chooser
        options={Object.fromEntries(schemes.map(({ id, title }) => [id, title]))}
        value={scheme.id}
        onChange={setSchemeId}
      />
      <Chooser options={DEVICES} value={device} onChange={setDevice} />
      {Object.entries(scheme.actions).map(([action, { label }]) => (
        <div key={action} class="binding field well">
          <span class="field-label">{label}</span>
          {controlsOf<string>(bindings, scheme, device, action).map((control, index) => (
            <button
              key={index}
              type="button"
              aria-label={`${label}, control ${index + 1}: ${control ? labelOf(control) : 'none'}`}
              onClick={() => ask(action, index)}
            >
              {control ? <KeyCap control={control} /> : '–'}
            </button>
          ))}
        </div>
      ))}
      <p class="quiet">Esc and Start always pause. A control that is taken changes places with this one.</p>
      <Button
        icon="undo"
        onPress={() => settings.change({ bindings: resetBindings(bindings, scheme, device) })}
      >
        Reset these controls
      </Button>
      {asking && <Capture place={asking} onDone={() => setAsking(undefined)} />}
    </>
  );
}

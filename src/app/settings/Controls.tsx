import { useEffect, useState } from 'preact/hooks';
import { input } from '../../platform/input/input.ts';
import { labelOf } from '../../platform/input/labels.ts';
import {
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
  // After the dialog's own listener, which is added in a layout effect, so that this one is on top.
  useEffect(
    () =>
      input.listen({
        scheme,
        layer: 'dialog',
        onAction() {},
        onEscape: onDone,
        onControl(control) {
          if (deviceOf(control) !== device) return;
          settings.change({ bindings: rebind(settings.value.bindings, scheme, action, index, control) });
          onDone();
        },
      }),
    [place],
  );
  return (
    <Dialog title={scheme.actions[action]?.label ?? ''} reading onClose={onDone}>
      <p class="binding-target well" data-takes-mouse>
        {ASKING[device]}
      </p>
    </Dialog>
  );
}

export function Controls() {
  const schemes: Scheme[] = [...GAMES.map(({ card }) => card.scheme), menuScheme];
  const [schemeId, setSchemeId] = useState(route.value.game);
  const [device, setDevice] = useState<Device>(input.lastUsed.peek() === 'pad' ? 'pad' : 'keys');
  const [asking, setAsking] = useState<Place>();
  const scheme = schemes.find(({ id }) => id === schemeId) ?? schemes[0] ?? menuScheme;
  const { bindings } = settings.value;

  return (
    <>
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
              onClick={() => setAsking({ scheme, device, action, index })}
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

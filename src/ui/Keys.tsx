import { input } from '../platform/input/input.ts';
import { briefLabelOf, labelOf } from '../platform/input/labels.ts';
import {
  actionsOf,
  type Control,
  controlsOf,
  type Device,
  deviceOf,
  ESCAPE_CONTROLS,
  type Scheme,
} from '../platform/input/scheme.ts';
import { settings } from '../platform/player-data.ts';
import './Keys.css';

export function KeyCap({ control, brief }: { control: Control; brief?: boolean }) {
  return (
    <kbd class="key-cap" data-device={deviceOf(control)}>
      {brief ? briefLabelOf(control) : labelOf(control)}
    </kbd>
  );
}

function boundControls<Action extends string>(
  scheme: Scheme<Action>,
  device: Device,
  action: Action,
): Control[] {
  const bound = controlsOf(settings.value.bindings, scheme, device, action).filter(
    (control) => control !== null,
  );
  const fixed = action === 'pause' ? ESCAPE_CONTROLS.filter((control) => deviceOf(control) === device) : [];
  return [...fixed, ...bound];
}

/** The control for an action on the device in use. A touch screen has none. */
export function KeyHint<Action extends string>({
  scheme,
  action,
  brief,
}: {
  scheme: Scheme<Action>;
  action: Action;
  brief?: boolean;
}) {
  const device = input.lastUsed.value;
  const [control] = device === 'touch' ? [] : boundControls(scheme, device, action);
  return control ? <KeyCap control={control} brief={brief} /> : null;
}

/** What a gesture does, for a touch screen, where nothing is bound. */
export type TouchGuide = readonly (readonly [gesture: string, does: string])[];

/** Every control of a scheme, on the device in use. */
export function ControlList({ scheme, touch, mouse }: { scheme: Scheme; touch: TouchGuide; mouse?: string }) {
  const device = input.lastUsed.value;
  const rows =
    device === 'touch'
      ? touch.map(([gesture, does]) => ({ label: does, controls: <kbd class="key-cap">{gesture}</kbd> }))
      : actionsOf(scheme)
          .filter((action) => boundControls(scheme, device, action).length > 0)
          .map((action) => ({
            label: scheme.actions[action]?.label,
            controls: boundControls(scheme, device, action).map((control) => (
              <KeyCap key={control} control={control} />
            )),
          }));
  return (
    <dl class="control-list">
      {mouse && device === 'keys' && (
        <div>
          <dt>{mouse}</dt>
          <dd>
            <kbd class="key-cap">Mouse</kbd>
          </dd>
        </div>
      )}
      {rows.map(({ label, controls }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{controls}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Text in which each `{action}` is shown as its control. */
export function WithKeys({ scheme, text }: { scheme: Scheme; text: string }) {
  const pieces = text.split(/\{(\w+)\}/);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 ? <KeyHint key={index} scheme={scheme} action={piece} /> : piece,
      )}
    </>
  );
}

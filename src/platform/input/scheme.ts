import type { Settings } from '../storage/preferences.ts';

/**
 * A physical thing to press: a key's `code` ("KeyW"), "Mouse0" to "Mouse4", a standard gamepad's "Pad0" to
 * "Pad16", or a stick's direction ("PadLeftUp").
 */
export type Control = string;

/** Keys and mouse buttons are bound together, as one device. */
export type Device = 'keys' | 'pad';

const CONTROLS_PER_ACTION = 2;

/** These pause, or close a dialog, whatever else is bound. */
export const ESCAPE_CONTROLS: readonly Control[] = ['Escape', 'Pad9'];

/** A set of actions and their default controls. */
export interface Scheme<Action extends string = string> {
  id: string;
  title: string;
  actions: Record<Action, { label: string } & Record<Device, readonly Control[]>>;
}

type Bindings = Settings['bindings'];

export const STEERING = {
  up: { keys: ['ArrowUp', 'KeyW'], pad: ['Pad12', 'PadLeftUp'] },
  down: { keys: ['ArrowDown', 'KeyS'], pad: ['Pad13', 'PadLeftDown'] },
  left: { keys: ['ArrowLeft', 'KeyA'], pad: ['Pad14', 'PadLeftLeft'] },
  right: { keys: ['ArrowRight', 'KeyD'], pad: ['Pad15', 'PadLeftRight'] },
};

export function deviceOf(control: Control): Device {
  return control.startsWith('Pad') ? 'pad' : 'keys';
}

export function actionsOf<Action extends string>(scheme: Scheme<Action>): Action[] {
  return Object.keys(scheme.actions) as Action[];
}

function keyOf(scheme: Scheme, device: Device, action: string): string {
  return `${scheme.id}/${device}/${action}`;
}

/** One for each place; null where a place is empty. */
export function controlsOf<Action extends string>(
  bindings: Bindings,
  scheme: Scheme<Action>,
  device: Device,
  action: Action,
): (Control | null)[] {
  const controls = bindings[keyOf(scheme, device, action)] ?? scheme.actions[action][device];
  return Array.from({ length: CONTROLS_PER_ACTION }, (_, place) => controls[place] ?? null);
}

export function actionFor<Action extends string>(
  bindings: Bindings,
  scheme: Scheme<Action>,
  control: Control,
): Action | undefined {
  const device = deviceOf(control);
  return actionsOf(scheme).find((action) => controlsOf(bindings, scheme, device, action).includes(control));
}

/** A control does one thing. Whichever place had it before gets this place's old control in exchange. */
export function rebind(
  bindings: Bindings,
  scheme: Scheme,
  action: string,
  place: number,
  control: Control,
): Bindings {
  const device = deviceOf(control);
  const displaced = controlsOf(bindings, scheme, device, action)[place] ?? null;
  const changed = { ...bindings };
  for (const other of actionsOf(scheme)) {
    const before = controlsOf(bindings, scheme, device, other);
    const after = before.map((bound) => (bound === control ? displaced : bound));
    if (other === action) after[place] = control;
    if (other === action || before.includes(control)) changed[keyOf(scheme, device, other)] = after;
  }
  return changed;
}

export function resetBindings(bindings: Bindings, scheme: Scheme, device: Device): Bindings {
  const prefix = keyOf(scheme, device, '');
  return Object.fromEntries(Object.entries(bindings).filter(([key]) => !key.startsWith(prefix)));
}

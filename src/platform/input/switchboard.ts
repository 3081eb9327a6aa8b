import { signal } from '@preact/signals';
import type { Settings } from '../storage/preferences.ts';
import { actionFor, type Control, controlsOf, deviceOf, ESCAPE_CONTROLS, type Scheme } from './scheme.ts';

export interface Shortcuts {
  scheme: Scheme;
  onAction(action: string): void;
}

export interface Listener<Action extends string = string> {
  scheme: Scheme<Action>;
  /** A dialog hears everything before a screen does, whichever was opened first. */
  layer: 'screen' | 'dialog';
  /** `repeat` is a held control pressing itself again, as menus want and moves do not. */
  onAction(action: Action, repeat: boolean): void;
  onEscape(): void;
  /** Takes every control as it is, for rebinding. */
  onControl?(control: Control): void;
  /** Hears fresh presses of the controls that its own scheme leaves free. */
  shortcuts?: Shortcuts;
}

/** Carries presses from every device to the one listener on top. */
export class Switchboard {
  /** What the player used last, so that prompts can name the right controls. */
  readonly lastUsed = signal<'keys' | 'pad' | 'touch'>('keys');
  readonly #bindings: () => Settings['bindings'];
  readonly #held = new Set<Control>();
  readonly #interruptions = new Set<() => void>();
  #listeners: Listener[] = [];

  constructor(bindings: () => Settings['bindings']) {
    this.#bindings = bindings;
  }

  /** What was held for one listener is not held for the next, until it is pressed afresh. */
  listen<Action extends string>(listener: Listener<Action>): () => void {
    this.#listeners.push(listener);
    this.#held.clear();
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      this.#held.clear();
    };
  }

  /** Returns whether the press was taken, and so must be kept from the browser. */
  press(control: Control, repeat = false): boolean {
    this.lastUsed.value = deviceOf(control);
    const listener = this.#listeners.findLast(({ layer }) => layer === 'dialog') ?? this.#listeners.at(-1);
    if (!listener) return false;
    if (ESCAPE_CONTROLS.includes(control)) {
      if (!repeat) listener.onEscape();
      return true;
    }
    if (listener.onControl) {
      if (!repeat) listener.onControl(control);
      return true;
    }
    const action = actionFor(this.#bindings(), listener.scheme, control);
    if (action === undefined) return !repeat && this.#pressShortcut(listener, control);
    if (!repeat) this.#held.add(control);
    if (this.#held.has(control)) listener.onAction(action, repeat);
    return true;
  }

  #pressShortcut({ shortcuts }: Listener, control: Control): boolean {
    const action = shortcuts && actionFor(this.#bindings(), shortcuts.scheme, control);
    if (action !== undefined) shortcuts?.onAction(action);
    return action !== undefined;
  }

  release(control: Control): void {
    this.#held.delete(control);
  }

  isHeld<Action extends string>(scheme: Scheme<Action>, action: Action): boolean {
    const controls = (['keys', 'pad'] as const).flatMap((device) =>
      controlsOf(this.#bindings(), scheme, device, action),
    );
    return controls.some((control) => control !== null && this.#held.has(control));
  }

  /** The player can no longer steer: focus was lost, or a pad unplugged. */
  interrupt(): void {
    this.#held.clear();
    for (const interruption of this.#interruptions) interruption();
  }

  onInterrupt(interruption: () => void): () => void {
    this.#interruptions.add(interruption);
    return () => this.#interruptions.delete(interruption);
  }
}

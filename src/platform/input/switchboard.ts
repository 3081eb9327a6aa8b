import { signal } from '@preact/signals';
import type { Settings } from '../storage/preferences.ts';
import { actionFor, type Control, controlsOf, deviceOf, ESCAPE_CONTROLS, type Scheme } from './scheme.ts';
import { STICK_CONTROLS, Stick, type StickName, type Vector } from './sticks.ts';

export interface Shortcuts {
  scheme: Scheme;
  onAction(action: string): void;
}

export interface Listener<Action extends string = string> {
  scheme: Scheme<Action>;
  /** A dialog hears everything before a screen does, whichever was opened first. */
  layer: 'screen' | 'dialog';
  /** `repeat` is a held control pressing itself again, as menus want and moves do not. */
  onAction(action: Action, repeat: boolean, control: Control): void;
  onEscape(): void;
  /** Hears of every fresh press first, whether or not it is bound to anything. */
  onPress?(): void;
  /** Whatever was held no longer counts: a listener has come or gone, or play was interrupted. */
  onLetGo?(): void;
  /** Mouse buttons are its controls over the whole page. */
  takesMouse?: boolean;
  /** Takes every control as it is, for rebinding. */
  onControl?(control: Control): void;
  /** Hears fresh presses of the controls that its own scheme leaves free. */
  shortcuts?: Shortcuts;
}

/** Carries presses from every device to the one listener on top. */
export class Switchboard {
  /** What the player used last, so that prompts can name the right controls. */
  readonly lastUsed = signal<'keys' | 'pad' | 'touch'>('keys');
  /** A tick asks after a dozen actions, so their controls are kept until the scheme or the bindings change. */
  #known: { scheme: object; bindings: object; controls: Map<string, Control[]> } | undefined;
  readonly #bindings: () => Settings['bindings'];
  readonly #held = new Set<Control>();
  readonly #sticks = { PadLeft: new Stick(), PadRight: new Stick() };
  readonly #interruptions = new Set<() => void>();
  #listeners: Listener[] = [];

  constructor(bindings: () => Settings['bindings']) {
    this.#bindings = bindings;
  }

  /** What was held for one listener is not held for the next, until it is pressed afresh. */
  listen<Action extends string>(listener: Listener<Action>): () => void {
    this.#listeners.push(listener);
    this.#letGo();
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      this.#letGo();
    };
  }

  get #top(): Listener | undefined {
    return this.#listeners.findLast(({ layer }) => layer === 'dialog') ?? this.#listeners.at(-1);
  }

  isOnTop<Action extends string>(listener: Listener<Action>): boolean {
    return this.#top === listener;
  }

  get takesMouse(): boolean {
    return this.#top?.takesMouse === true;
  }

  /** Returns whether the press was taken, and so must be kept from the browser. */
  press(control: Control, repeat = false): boolean {
    this.lastUsed.value = deviceOf(control);
    const listener = this.#top;
    if (!listener) return false;
    if (!repeat) listener.onPress?.();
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
    if (this.#held.has(control)) listener.onAction(action, repeat, control);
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

  lean(stick: StickName, position: Vector): void {
    if (this.#sticks[stick].moveTo(position)) this.lastUsed.value = 'pad';
  }

  isHeld<Action extends string>(scheme: Scheme<Action>, action: Action): boolean {
    return this.#controlsOf(scheme, action).some((control) => this.#held.has(control));
  }

  /** From 0 to 1: all or nothing for a button, and how far it leans that way for a stick. */
  strengthOf<Action extends string>(scheme: Scheme<Action>, action: Action): number {
    const strengths = this.#controlsOf(scheme, action).map((control) => {
      const analogue = STICK_CONTROLS.get(control);
      if (!analogue) return this.#held.has(control) ? 1 : 0;
      const { lean } = this.#sticks[analogue.stick];
      return lean.x * analogue.way.x + lean.y * analogue.way.y;
    });
    return Math.max(0, ...strengths);
  }

  #controlsOf<Action extends string>(scheme: Scheme<Action>, action: Action): Control[] {
    const bindings = this.#bindings();
    if (this.#known?.scheme !== scheme || this.#known.bindings !== bindings)
      this.#known = { scheme, bindings, controls: new Map() };
    const controls =
      this.#known.controls.get(action) ??
      (['keys', 'pad'] as const)
        .flatMap((device) => controlsOf(bindings, scheme, device, action))
        .filter((control) => control !== null);
    this.#known.controls.set(action, controls);
    return controls;
  }

  #letGo(): void {
    this.#held.clear();
    for (const stick of Object.values(this.#sticks)) stick.letGo();
    for (const listener of this.#listeners) listener.onLetGo?.();
  }

  /** The player can no longer steer: focus was lost, or a pad unplugged. */
  interrupt(): void {
    this.#letGo();
    for (const interruption of this.#interruptions) interruption();
  }

  onInterrupt(interruption: () => void): () => void {
    this.#interruptions.add(interruption);
    return () => this.#interruptions.delete(interruption);
  }
}

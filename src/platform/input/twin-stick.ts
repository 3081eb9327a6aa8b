import { Latch } from './latch.ts';
import { actionsOf, type Scheme } from './scheme.ts';
import { CENTRED, lengthOf, pastDeadZone, STICK_CONTROLS, type Vector, withLength } from './sticks.ts';
import type { Listener, Switchboard } from './switchboard.ts';
import { type MoveAction, type StickAction, TWIN_STICK_ACTIONS } from './twin-stick-scheme.ts';

export type Aim =
  /** The mouse, in world units from the surface's top left corner. It may be outside the surface. */
  | { kind: 'point'; x: number; y: number }
  /** A stick or the aim keys, of length 1. */
  | { kind: 'direction'; x: number; y: number }
  /** The game chooses. */
  | { kind: 'none' };

export interface Steering<Action extends string> {
  /** No longer than 1. */
  move: Vector;
  aim: Aim;
  /** A press is a tick on which its action is here, and was not on the tick before. */
  down: ReadonlySet<Action>;
}

export interface TwinStickOptions<Action extends string> {
  /** One with no aim actions makes it a single stick. Any direction that it leaves out is never pushed. */
  scheme: Scheme<Action | MoveAction>;
  /** What the touch aim stick presses. */
  primary?: NoInfer<Action>;
  /** Escape, Start, or the scheme's `pause` action. */
  onPause(): void;
  /** Hears each press at once, for an action that opens a screen and so is no part of a tick. */
  onPress?(action: NoInfer<Action>): void;
}

/** Moving, aiming and buttons, from whichever device the player has in hand. */
export class TwinStick<Action extends string> {
  readonly primary: Action | undefined;
  readonly #board: Switchboard;
  readonly #options: TwinStickOptions<Action>;
  readonly #listener: Listener<Action | MoveAction>;
  readonly #latches = new Map<Action, Latch>();
  /** Direction keys pressed since the last tick, which count even if they are already up. */
  readonly #nudges = new Set<StickAction>();
  readonly #fingers = new Set<{ action: Action }>();
  #touchMove = CENTRED;
  #touchAim = CENTRED;
  /** Where the aim stick last pointed, kept until its press has been read, so that a flick is aimed. */
  #flick: Vector | undefined;
  #mouse: (() => Vector) | undefined;

  constructor(board: Switchboard, options: TwinStickOptions<Action>) {
    this.primary = options.primary;
    this.#board = board;
    this.#options = options;
    for (const action of actionsOf(options.scheme)) {
      if (!isStickAction(action)) this.#latches.set(action, new Latch());
    }
    this.#listener = {
      scheme: options.scheme,
      layer: 'screen',
      takesMouse: true,
      onAction: (action, repeat, control) => {
        if (repeat) return;
        if (!isStickAction(action)) this.press(action);
        else if (!STICK_CONTROLS.has(control)) this.#nudges.add(action);
      },
      onEscape: options.onPause,
      onLetGo: () => this.#letGo(),
    };
  }

  /** Returns a function that stops it. */
  listen(): () => void {
    return this.#board.listen(this.#listener);
  }

  /** False under a dialog, where it takes nothing in. */
  get isLive(): boolean {
    return this.#board.isOnTop(this.#listener);
  }

  /** How far the aim stick is pushed, from 0 to 1, for a game in which that matters as well as which way. */
  get aimTilt(): number {
    const keyed = this.#vectorOf('aimLeft', 'aimRight', 'aimUp', 'aimDown');
    return Math.min(1, lengthOf(keyed) || lengthOf(this.#touchAim));
  }

  /** Call it exactly once a tick. */
  read(): Steering<Action> {
    const keyed = this.#vectorOf('left', 'right', 'up', 'down');
    const move = lengthOf(keyed) > 0 ? keyed : this.#touchMove;
    const aim = this.#aim();
    const down = new Set<Action>();
    for (const [action, latch] of this.#latches) {
      if (latch.read(this.#isHeld(action))) down.add(action);
    }
    this.#nudges.clear();
    if (this.primary && down.has(this.primary)) this.#flick = undefined;
    return { move: withLength(move, Math.min(1, lengthOf(move))), aim, down };
  }

  /** One press, already over. */
  press(action: Action): void {
    if (!this.isLive) return;
    if (action === 'pause') this.#options.onPause();
    else this.#latches.get(action)?.press();
    this.#options.onPress?.(action);
  }

  pressPrimary(): void {
    if (this.primary) this.press(this.primary);
  }

  /** A press that lasts until the returned function is called. */
  hold(action: Action): () => void {
    const finger = { action };
    if (this.isLive) this.#fingers.add(finger);
    this.press(action);
    return () => this.#fingers.delete(finger);
  }

  /** The mouse has moved. It is located afresh on each tick, since the surface can move under it. */
  pointWith(locate: () => Vector): void {
    this.#mouse = locate;
  }

  leanMoveStick(lean: Vector): void {
    if (this.isLive) this.#touchMove = pastDeadZone(lean);
  }

  /** Pushing it holds the primary action. Returns whether it is pushed. */
  leanAimStick(lean: Vector): boolean {
    if (!this.isLive) return false;
    const wasPushed = lengthOf(this.#touchAim) > 0;
    this.#touchAim = pastDeadZone(lean);
    if (lengthOf(this.#touchAim) === 0) return false;
    if (!wasPushed || this.#flick) this.#flick = this.#touchAim;
    if (!wasPushed) this.pressPrimary();
    return true;
  }

  #aim(): Aim {
    const keyed = this.#vectorOf('aimLeft', 'aimRight', 'aimUp', 'aimDown');
    const pushed = [keyed, this.#touchAim, this.#flick ?? CENTRED].find((lean) => lengthOf(lean) > 0);
    if (pushed) {
      // A mouse left lying on the desk must not take the aim back from a key or a stick.
      this.#mouse = undefined;
      return { kind: 'direction', ...withLength(pushed, 1) };
    }
    if (this.#mouse && this.#board.lastUsed.peek() === 'keys') return { kind: 'point', ...this.#mouse() };
    return { kind: 'none' };
  }

  #vectorOf(left: StickAction, right: StickAction, up: StickAction, down: StickAction): Vector {
    const scheme: Scheme = this.#options.scheme;
    if (!this.isLive) return CENTRED;
    const strength = (action: StickAction) => {
      if (!(action in scheme.actions)) return 0;
      return this.#nudges.has(action) ? 1 : this.#board.strengthOf(scheme, action);
    };
    return { x: strength(right) - strength(left), y: strength(down) - strength(up) };
  }

  #isHeld(action: Action): boolean {
    if (!this.isLive) return false;
    if (action === this.primary && lengthOf(this.#touchAim) > 0) return true;
    const isTouched = [...this.#fingers].some((finger) => finger.action === action);
    return isTouched || this.#board.isHeld(this.#options.scheme, action);
  }

  #letGo(): void {
    for (const latch of this.#latches.values()) latch.forget();
    this.#nudges.clear();
    this.#fingers.clear();
    this.#touchMove = CENTRED;
    this.#touchAim = CENTRED;
    this.#flick = undefined;
  }
}

function isStickAction(action: string): action is StickAction {
  return Object.hasOwn(TWIN_STICK_ACTIONS, action);
}

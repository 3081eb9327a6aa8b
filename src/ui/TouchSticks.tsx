import { create, setLogLevel } from 'nipplejs';
import type { ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { input } from '../platform/input/input.ts';
import { CENTRED, type Vector } from '../platform/input/sticks.ts';
import type { TwinStick } from '../platform/input/twin-stick.ts';
import { Watching } from './watching.ts';
import './TouchSticks.css';

const STICK_PX = 104;

// It warns of a second finger on one stick, which is no fault.
setLogLevel('error');

interface Thumb {
  onLean(lean: Vector): void;
  onLift(): void;
}

/** Half of the screen or all of it, in which a stick appears under the thumb. */
function StickZone({
  side,
  label,
  thumb,
}: {
  side: 'left' | 'right' | 'both';
  label: string;
  thumb(): Thumb;
}) {
  const zone = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!zone.current) return undefined;
    const { onLean, onLift } = thumb();
    const stick = create({
      zone: zone.current,
      size: STICK_PX,
      // The base trails a thumb that slides past the rim, so turning back is always a short move.
      follow: true,
      // A stick that is still fading would be reused, off centre, by the next touch.
      fadeTime: 0,
      color: { front: 'var(--tone)', back: 'var(--stick-well)' },
    });
    stick.on('start', ({ data }) => data.ui.front.style.removeProperty('opacity'));
    stick.on('move', ({ data: { vector } }) => onLean({ x: vector.x, y: -vector.y }));
    stick.on('end', onLift);
    return () => {
      stick.destroy();
      onLean(CENTRED);
    };
  }, []);
  return (
    <div ref={zone} class="stick-zone" data-side={side} aria-hidden="true">
      <span class="stick-rest inked">{label}</span>
    </div>
  );
}

function movingThumb<Action extends string>(sticks: TwinStick<Action>): Thumb {
  return { onLean: (lean) => sticks.leanMoveStick(lean), onLift: () => sticks.leanMoveStick(CENTRED) };
}

function aimingThumb<Action extends string>(sticks: TwinStick<Action>): Thumb {
  let wasPushed = false;
  return {
    onLean(lean) {
      if (sticks.leanAimStick(lean)) wasPushed = true;
    },
    onLift() {
      sticks.leanAimStick(CENTRED);
      if (!wasPushed) sticks.pressPrimary();
      wasPushed = false;
    },
  };
}

interface TouchSticksProps<Action extends string> {
  sticks: TwinStick<Action>;
  /** What the right stick is called. */
  aimLabel?: string;
  /** The game's `TouchButton`s. They stack up the right edge, unless the game positions them. */
  children?: ComponentChildren;
}

/** It covers the screen, so put it after the play surface and before any HUD that can be pressed. */
export function TouchSticks<Action extends string>({
  sticks,
  aimLabel = 'Aim',
  children,
}: TouchSticksProps<Action>) {
  if (useContext(Watching) || input.lastUsed.value !== 'touch') return null;
  return (
    <div class="touch-sticks">
      <StickZone side="left" label="Move" thumb={() => movingThumb(sticks)} />
      <StickZone side="right" label={aimLabel} thumb={() => aimingThumb(sticks)} />
      <div class="touch-buttons">{children}</div>
    </div>
  );
}

/** For a game that only moves: a stick anywhere on the screen, which a mouse can drag too. */
export function OneStick<Action extends string>({ sticks }: { sticks: TwinStick<Action> }) {
  if (useContext(Watching)) return null;
  return (
    <div class="touch-sticks">
      <StickZone side="both" label="" thumb={() => movingThumb(sticks)} />
    </div>
  );
}

interface TouchButtonProps<Action extends string> {
  sticks: TwinStick<Action>;
  action: NoInfer<Action>;
  /** Its name, which it also shows if it has no children. */
  label: string;
  children?: ComponentChildren;
  /** Shown as not ready. It still presses, and the rules decide. */
  spent?: boolean;
  class?: string;
}

/** Holds an action from the moment that a finger lands, whatever other fingers are doing. */
export function TouchButton<Action extends string>(props: TouchButtonProps<Action>) {
  const { sticks, action, label, children, spent } = props;
  const release = useRef<() => void>(undefined);
  const [isDown, setDown] = useState(false);
  const lift = () => {
    release.current?.();
    setDown(false);
  };
  const land = () => {
    release.current?.();
    release.current = sticks.hold(action);
    setDown(true);
  };
  useLayoutEffect(() => () => release.current?.(), []);
  return (
    <button
      type="button"
      class={`touch-button slab inked ${props.class ?? ''}`}
      tabIndex={-1}
      aria-label={label}
      data-down={isDown || undefined}
      data-spent={spent || undefined}
      onPointerDown={land}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={lift}
    >
      {children ?? label}
    </button>
  );
}

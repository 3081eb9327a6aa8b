import type { ComponentChildren } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shortcuts } from '../platform/input/switchboard.ts';
import { Button, ButtonRow } from './Button.tsx';
import { ChoiceGuard } from './choice-guard.ts';
import type { MenuAction } from './menu-scheme.ts';
import { useMenu } from './use-menu.ts';
import { useMoreBelow } from './use-more-below.ts';
import { Watching } from './watching.ts';
import './Dialog.css';

export interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Without it, the dialog can be left only by one of its own buttons. */
  onClose?(): void;
  onEscape?(): void;
  /** It interrupts play, so it ignores presses until there has been a gap in them. */
  choice?: boolean;
  wide?: boolean;
  /** For a dialog with a layout of its own. */
  class?: string;
  /** The address of a picture that hides whatever is behind. */
  backdrop?: string;
  /** Stays in view below the part that scrolls. */
  footer?: ComponentChildren;
  /** Its body is text with nothing to press, so the body itself takes the focus, to be scrolled. */
  reading?: boolean;
  /** Returns true to take an action of the menu's for itself. */
  intercept?(action: MenuAction): boolean;
  /** A game's own controls that also answer it. */
  shortcuts?: Shortcuts;
}

export function Dialog(props: DialogProps) {
  const { title, children, onClose, onEscape, choice, wide, backdrop, footer, reading, shortcuts } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const hasMoreBelow = useMoreBelow(body);
  const [guard] = useState(() => new ChoiceGuard());
  const titleId = useId();
  const isWatched = useContext(Watching);
  /** A click comes when a press ends, which may be after the guard that it began under. */
  const pressedEarly = useRef(false);
  const isGuarded = () => choice === true && guard.isUp;

  useLayoutEffect(() => {
    const element = dialog.current;
    // A modal dialog would cover the replay's own controls.
    if (isWatched) element?.setAttribute('open', '');
    else element?.showModal();
    return () => element?.close();
  }, []);
  useMenu(dialog, {
    layer: 'dialog',
    onBack: onClose,
    onEscape,
    onPress: () => guard.notePress(),
    intercept: (action) => isGuarded() || props.intercept?.(action) === true,
    shortcuts: shortcuts && { ...shortcuts, onAction: (action) => isGuarded() || shortcuts.onAction(action) },
  });

  const notePress = () => {
    guard.notePress();
    pressedEarly.current = isGuarded();
  };
  const guardClick = (event: Event) => {
    if (isGuarded() || (pressedEarly.current && event.isTrusted)) event.stopPropagation();
    pressedEarly.current = false;
  };
  const onCancel = (event: Event) => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class={`dialog slab ${props.class ?? ''}`}
      data-wide={wide || undefined}
      data-watched={isWatched || undefined}
      data-choice={choice || undefined}
      style={backdrop ? { '--backdrop': `url(${JSON.stringify(backdrop)})` } : undefined}
      aria-labelledby={titleId}
      onCancel={onCancel}
      onPointerDownCapture={notePress}
      onKeyDownCapture={({ repeat }) => repeat || notePress()}
      onClickCapture={guardClick}
    >
      <h2 id={titleId} class="dialog-title inked">
        {title}
      </h2>
      <div
        ref={body}
        class="dialog-body"
        tabIndex={reading ? 0 : undefined}
        data-first={(reading && !footer) || undefined}
      >
        {children}
      </div>
      {footer && (
        <div class="dialog-footer" data-hides-more={hasMoreBelow || undefined}>
          {footer}
        </div>
      )}
      {onClose && <Button class="dialog-close" icon="close" label="Close" onPress={onClose} />}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  children: ComponentChildren;
  /** The button that goes ahead. The safe answer has the focus. */
  verb: string;
  onConfirm(): void;
  onCancel(): void;
}

export function Confirm({ title, children, verb, onConfirm, onCancel }: ConfirmProps) {
  const answers = (
    <ButtonRow>
      <Button first onPress={onCancel}>
        Cancel
      </Button>
      <Button tone="danger" onPress={onConfirm}>
        {verb}
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title={title} onClose={onCancel} footer={answers}>
      {children}
    </Dialog>
  );
}

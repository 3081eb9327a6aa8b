import type { ComponentChildren } from 'preact';
import { audio } from '../platform/audio/audio.ts';
import { Icon, type IconName } from './Icon.tsx';
import { uiSounds } from './sounds.ts';
import './Button.css';

interface ButtonProps {
  onPress(): void;
  children?: ComponentChildren;
  tone?: 'action' | 'plain' | 'danger';
  size?: 'normal' | 'large';
  icon?: IconName;
  /** Its name, when it shows only an icon or its text is not enough. */
  label?: string;
  /** Takes the focus when its screen or dialog opens. */
  first?: boolean;
  pressed?: boolean;
  class?: string;
}

/** A browser makes no click while another finger is down, as a thumb on a touch stick is. */
function clickForSecondFinger({ pointerType, isPrimary, currentTarget }: PointerEvent): void {
  if (pointerType === 'touch' && !isPrimary && currentTarget instanceof HTMLElement) currentTarget.click();
}

export function Button(props: ButtonProps) {
  const { onPress, children, tone = 'plain', size = 'normal', icon, label, first, pressed } = props;
  const press = () => {
    audio.play(uiSounds.press);
    onPress();
  };
  return (
    <button
      type="button"
      class={`button slab inked ${props.class ?? ''}`}
      data-tone={tone}
      data-size={children ? size : 'icon'}
      data-first={first || undefined}
      aria-label={label}
      aria-pressed={pressed}
      title={children ? undefined : label}
      onClick={press}
      onPointerUp={clickForSecondFinger}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonRow({ children }: { children: ComponentChildren }) {
  return <div class="button-row">{children}</div>;
}

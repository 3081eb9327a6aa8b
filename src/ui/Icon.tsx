import './Icon.css';

const FILES = import.meta.glob<string>('./art/*.svg', { eager: true, import: 'default' });

export type IconName =
  | 'back'
  | 'book'
  | 'check'
  | 'close'
  | 'cog'
  | 'dice'
  | 'download'
  | 'eye'
  | 'fullscreen'
  | 'heart'
  | 'help'
  | 'link'
  | 'lock'
  | 'next'
  | 'pause'
  | 'play'
  | 'previous'
  | 'skull'
  | 'speaker'
  | 'speaker-off'
  | 'star'
  | 'trash'
  | 'trophy'
  | 'undo'
  | 'upload'
  | 'warning'
  | 'wrench';

export function iconAddress(name: IconName): string {
  return FILES[`./art/${name}.svg`] ?? '';
}

/** A sprite as decoration: whatever it means is also in the text or the label beside it. */
export function Picture({ src, class: name = '' }: { src: string | undefined; class?: string }) {
  return <img class={`picture ${name}`} src={src} alt="" draggable={false} />;
}

export function Icon({ name }: { name: IconName }) {
  return <Picture src={iconAddress(name)} />;
}

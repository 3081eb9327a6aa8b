import type { ComponentChildren } from 'preact';
import { Dialog, type DialogProps } from './Dialog.tsx';
import { Picture } from './Icon.tsx';
import './Album.css';

/** A large dialog of things collected. Its children are a bar, such as a `Chooser` of tabs, and one page. */
export function Album(props: Omit<DialogProps, 'class'>) {
  return <Dialog {...props} class="album" />;
}

/** `AlbumGroup`s that scroll, and beside them the chosen specimen in full. */
export function AlbumPage({ chosen, children }: { chosen: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="album-page">
      <div class="album-groups" data-scrolls>
        {children}
      </div>
      {chosen}
    </div>
  );
}

interface AlbumGroupProps {
  title: string;
  glyph?: string;
  /** How many of it have been seen, in words. */
  count: string;
  children: ComponentChildren;
}

export function AlbumGroup({ title, glyph, count, children }: AlbumGroupProps) {
  return (
    <div class="album-group">
      <h3 class="caption inked">
        {glyph && <Picture src={glyph} />} {title} <span>{count}</span>
      </h3>
      {children}
    </div>
  );
}

interface SpecimenTileProps {
  label: string;
  /** Otherwise its picture is a silhouette. */
  isSeen: boolean;
  isChosen: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

export function SpecimenTile({ label, isSeen, isChosen, onChoose, children }: SpecimenTileProps) {
  return (
    <button
      type="button"
      class="specimen well"
      aria-label={label}
      aria-current={isChosen}
      data-unseen={!isSeen || undefined}
      onFocus={onChoose}
      onClick={onChoose}
    >
      {children}
    </button>
  );
}

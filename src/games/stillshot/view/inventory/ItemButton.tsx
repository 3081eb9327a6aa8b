import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import type { Item } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import { ItemTile, labelOf } from '../gear/ItemTile.tsx';
import { iconNamed } from '../pictures.ts';
import mergeable from './art/mergeable.svg';
import stronger from './art/stronger.svg';
import './ItemButton.css';

/** A mark with no picture is shown as its name. */
export const MARKS = {
  new: { name: 'New', picture: undefined },
  equipped: { name: 'Worn', picture: undefined },
  stronger: { name: 'Stronger than what you wear', picture: stronger },
  mergeable: { name: 'Ready to merge', picture: mergeable },
  locked: { name: 'Locked', picture: iconNamed('padlock') },
  picked: { name: 'Picked', picture: iconAddress('check') },
};
export type Mark = keyof typeof MARKS;

export function marksWhere(facts: Partial<Record<Mark, boolean>>): Mark[] {
  return (Object.keys(MARKS) as Mark[]).filter((mark) => facts[mark]);
}

interface ItemButtonProps {
  content: Content;
  item: Item;
  marks: readonly Mark[];
  onPress(): void;
  /** Spoken before the item's name. */
  place?: string;
  /** It is dimmed, and can still be pressed to learn why. */
  blocked?: boolean;
  /** Its tile is on its way here. */
  awaited?: boolean;
}

export function ItemButton({ content, item, marks, onPress, place, blocked, awaited }: ItemButtonProps) {
  const notes = [...marks.map((mark) => MARKS[mark].name.toLowerCase()), ...(blocked ? ['blocked'] : [])];
  const label = [labelOf(content, item), ...notes].join(', ');
  return (
    <button
      type="button"
      class="item-button"
      aria-label={place ? `${place}: ${label}` : label}
      data-item={item.id}
      data-blocked={blocked || undefined}
      data-awaited={awaited || undefined}
      onClick={onPress}
    >
      <ItemTile content={content} piece={item}>
        {marks.map((mark) => {
          const { name, picture } = MARKS[mark];
          return (
            <span key={mark} class="item-mark inked" data-mark={mark}>
              {picture ? <Picture src={picture} /> : name}
            </span>
          );
        })}
      </ItemTile>
    </button>
  );
}

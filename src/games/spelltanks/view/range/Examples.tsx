import { Dialog } from '../../../../ui/Dialog.tsx';
import type { Content } from '../../rules/content-types.ts';
import type { Row } from '../../rules/gun/parts.ts';
import { GunStrip } from '../parts/GunStrip.tsx';
import './Examples.css';

interface ExamplesProps {
  content: Content;
  onChoose(row: Row): void;
  onClose(): void;
}

export function Examples({ content, onChoose, onClose }: ExamplesProps) {
  const examples = content.guns.all.filter(({ example }) => example);
  return (
    <Dialog title="Example guns" wide onClose={onClose}>
      <div class="example-guns" data-scrolls>
        {examples.map(({ id, name, about, row }) => (
          <button key={id} type="button" class="example-gun slab" onClick={() => onChoose(row)}>
            <strong class="inked">{name}</strong> <GunStrip row={row} plain /> <span>{about}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

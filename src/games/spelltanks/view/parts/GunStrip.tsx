import { assemble } from '../../rules/gun/assembly.ts';
import { partsIn, type Row } from '../../rules/gun/parts.ts';
import { PartTile } from './PartTile.tsx';
import './GunStrip.css';

/** A gun to look at, in tiles `--tile` wide. A wire joins each spell to its projectile. `plain` leaves out the prices. */
export function GunStrip({ row, plain }: { row: Row; plain?: boolean }) {
  const { idle } = assemble(row);
  const names = partsIn(row).map(({ name }) => name);
  return (
    <span
      class="gun-strip"
      role="img"
      aria-label={`Gun: ${names.join(', ')}`}
      data-plain={plain || undefined}
    >
      {row.map((part, place) => (
        <span
          key={place}
          class="gun-strip-place"
          data-kind={part?.kind ?? 'empty'}
          data-idle={idle.includes(place) || undefined}
          title={part?.name}
        >
          {part && <PartTile part={part} plain={plain} />}
        </span>
      ))}
    </span>
  );
}

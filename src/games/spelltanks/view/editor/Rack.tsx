import { Picture } from '../../../../ui/Icon.tsx';
import type { Part, Row } from '../../rules/gun/parts.ts';
import { art } from '../art.ts';
import { PartTile } from '../parts/PartTile.tsx';
import type { Bench } from './bench.ts';
import { moved } from './edits.ts';
import { Handle, type Hands } from './Handle.tsx';
import { type Cell, roleOf, wiringOf } from './wiring.ts';
import './Rack.css';

/** Of the shots that the barrel fires, and then of each generation that triggers cast. */
const DEPTH_COLOURS = ['#5ff2ff', '#8dff7a', '#ffd84a', '#ff9ff0', '#ffa14a'];

function tinted(depth: number) {
  return { '--tint': DEPTH_COLOURS[depth % DEPTH_COLOURS.length] };
}

/** Its shape already says the first half of "Trigger: Bounce". */
function shortNameOf({ name }: Part): string {
  return name.replace(/^.*: /, '');
}

function labelOf(row: Row, { place, copy }: Cell): string {
  const where = place === 0 ? 'First place' : `Slot ${place}`;
  const part = row[place];
  if (part) return `${where}: ${part.name}. ${roleOf(row, place)}`;
  return copy ? `${where}: empty. The trigger casts a copy of ${copy.name}.` : `${where}: empty`;
}

/** How a cell is marked while a part is dragged over it, or over the joint beside it. */
function markOf(bench: Bench, { place, isSlot }: Cell): 'onto' | 'refused' | 'before' | 'after' | undefined {
  const [row, source, target] = [bench.row.value, bench.picked.value, bench.target.value];
  if (!source || !target || target.kind === 'stock' || !isSlot) return undefined;
  if (target.place !== place)
    return target.place === row.length && place === row.length - 1 ? 'after' : undefined;
  return typeof moved(row, source, target) === 'string' ? 'refused' : target.kind;
}

function RackCell({ hands, cell }: { hands: Hands; cell: Cell }) {
  const { place, isSlot, copy, isIdle, tray, wire } = cell;
  const row = hands.bench.row.value;
  const part = isSlot ? row[place] : null;
  const ghost = copy && (
    <span class="rack-ghost">
      <PartTile part={copy} plain={!isSlot} />
    </span>
  );
  return (
    <div
      class="rack-cell"
      data-place={place}
      data-slot={isSlot || undefined}
      data-holds={part?.kind}
      data-idle={isIdle || undefined}
      data-mark={markOf(hands.bench, cell)}
    >
      {tray && (
        <span
          class="rack-tray"
          style={tinted(tray.depth)}
          data-opens={tray.opens || undefined}
          data-closes={tray.closes || undefined}
        />
      )}
      {wire && (
        <span class="rack-wire" style={tinted(wire.depth)} data-role={wire.role} aria-hidden="true">
          {wire.role === 'start' && <span class="rack-verb">casts</span>}
        </span>
      )}
      {isSlot ? (
        <Handle hands={hands} source={{ kind: 'row', place }} label={labelOf(row, cell)} class="rack-slot">
          {part ? <PartTile key={part.id} part={part} /> : ghost}
        </Handle>
      ) : (
        ghost
      )}
      <span class="rack-name" aria-hidden="true">
        {isIdle ? 'Too deep' : part ? shortNameOf(part) : copy && 'Copy'}
      </span>
    </div>
  );
}

/** The gun, as a row of places that shows how it is read. */
export function Rack({ hands }: { hands: Hands }) {
  const { bench } = hands;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form, and a fieldset cannot be laid out as one row
    <div class="rack slab" role="group" aria-label="The gun" data-inviting={bench.held !== null || undefined}>
      <div class="rack-barrel" style={tinted(0)} aria-hidden="true">
        <span class="rack-wire" data-role="start">
          <span class="rack-verb">fires</span>
        </span>
        <Picture src={art.get('turret-player')} />
      </div>
      {wiringOf(bench.row.value).map((cell) => (
        <RackCell key={`${cell.place} ${cell.isSlot}`} hands={hands} cell={cell} />
      ))}
    </div>
  );
}

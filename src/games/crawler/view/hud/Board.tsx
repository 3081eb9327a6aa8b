import { useLayoutEffect, useRef } from 'preact/hooks';
import { rowOf, TILES } from '../../rules/grid.ts';
import { BOARD_SIZE } from '../../rules/tuning.ts';
import { tileLabels } from '../narration.ts';
import type { PlayView } from '../play-view.ts';
import { FLOOR, OVERHANG, RIM } from '../scene/geometry.ts';
import './Board.css';

const ROWS = Array.from({ length: BOARD_SIZE }, (_, row) => TILES.filter((tile) => rowOf(tile) === row));
const share = (units: number) => `${(100 * units) / (FLOOR + 2 * RIM)}%`;

/** The picture of the board, under an invisible grid that takes taps and speaks to a screen reader. */
export function Board({ view }: { view: PlayView }) {
  const { controller } = view;
  const picture = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLTableElement>(null);
  const encounter = view.shown.value;
  const cursor = controller.cursor.value;
  const labels = tileLabels(encounter);

  useLayoutEffect(() => {
    if (picture.current) void view.open(picture.current);
    return () => view.close();
  }, [view]);

  // Looking around and having the focus in the grid are one and the same.
  useLayoutEffect(() => {
    const cell = grid.current?.querySelector<HTMLElement>(
      cursor === undefined ? ':focus' : `[data-tile="${cursor}"]`,
    );
    if (cursor === undefined) cell?.blur();
    else cell?.focus();
  }, [cursor]);
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if (!(relatedTarget instanceof Node && grid.current?.contains(relatedTarget)))
      controller.lookAt(undefined);
  };

  return (
    <div class="board" style={{ '--rim': share(RIM), '--overhang': share(OVERHANG) }}>
      <div ref={picture} class="board-picture" aria-hidden="true" />
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA defines a grid as this role on a table
        role="grid"
        aria-label={view.placeName}
        aria-busy={view.busy.value}
        onFocusOut={onFocusOut}
      >
        <tbody>
          {ROWS.map((tiles) => (
            <tr key={tiles[0]}>
              {tiles.map((tile) => (
                <td key={tile}>
                  <button
                    type="button"
                    data-tile={tile}
                    aria-label={labels[tile]}
                    tabIndex={tile === (cursor ?? encounter.board.heroTile) ? 0 : -1}
                    onFocus={() => controller.lookAt(tile)}
                    onClick={() => controller.tapTile(tile)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

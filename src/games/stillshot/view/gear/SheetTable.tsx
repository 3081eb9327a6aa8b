import { FIGURE_NAMES, FIGURES, type FigureName, type Sheet } from '../../rules/gear/figures.ts';
import { figureText } from '../words.ts';
import './SheetTable.css';

/** The stats that read differently on the two sheets. */
export function changesBetween(before: Sheet, after: Sheet): FigureName[] {
  return FIGURE_NAMES.filter((name) => figureText(name, before[name]) !== figureText(name, after[name]));
}

/** Two readings with an arrow between them, or one if they are the same. */
export function Change({ was, is, way }: { was: string; is: string; way: 'up' | 'down' }) {
  if (was === is) return <span class="figure-change inked">{is}</span>;
  return (
    <span class="figure-change inked" data-way={way}>
      <span class="figure-before">{was}</span>
      <span class="spoken-only"> {way} to </span>
      <span class="figure-after">{is}</span>
    </span>
  );
}

export function FigureChange(props: { name: FigureName; value: number; before?: number | undefined }) {
  const { name, value, before = value } = props;
  return (
    <Change
      was={figureText(name, before)}
      is={figureText(name, value)}
      way={value > before ? 'up' : 'down'}
    />
  );
}

interface SheetTableProps {
  sheet: Sheet;
  before?: Sheet | undefined;
  /** The stats to list, if not all of them. */
  names?: readonly FigureName[];
}

export function SheetTable({ sheet, before, names = FIGURE_NAMES }: SheetTableProps) {
  return (
    <dl class="sheet-table well">
      {names.map((name) => (
        <div key={name}>
          <dt>{FIGURES[name].name}</dt>
          <dd>
            <FigureChange name={name} value={sheet[name]} before={before?.[name]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Only the stats that change. */
export function SheetChanges({ before, after }: { before: Sheet; after: Sheet }) {
  const names = changesBetween(before, after);
  if (names.length === 0) return <p class="sheet-unchanged well quiet">Your stats stay as they are.</p>;
  return <SheetTable sheet={after} before={before} names={names} />;
}

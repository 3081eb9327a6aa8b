import { Picture } from '../../../../ui/Icon.tsx';
import { FIGURES, type Sheet } from '../../rules/gear/figures.ts';
import { iconNamed } from '../pictures.ts';
import { figureText } from '../words.ts';
import './Vitals.css';

const VITALS = [
  ['attack', 'damage'],
  ['health', 'health'],
] as const;

/** Attack and health, at a glance. */
export function Vitals({ sheet }: { sheet: Sheet }) {
  return (
    <span class="hero-vitals">
      {VITALS.map(([name, icon]) => (
        <span key={name} class="inked">
          <Picture src={iconNamed(icon)} />
          <span class="spoken-only"> {FIGURES[name].name} </span>
          {figureText(name, sheet[name])}
        </span>
      ))}
    </span>
  );
}

import type { ComponentChildren } from 'preact';
import { Picture } from './Icon.tsx';
import { type Rarity, RarityPips } from './Rarity.tsx';
import { followMouse } from './use-menu.ts';
import './ChoiceCard.css';

export interface CardFace {
  name: string;
  picture: string | undefined;
  /** Behind the picture. Two make it a card of two kinds at once, which is gilded. */
  colours: readonly string[];
  /** What sort of thing it is, in a few words, with the glyphs of that sort. */
  kind: string;
  glyphs: readonly (string | undefined)[];
  rarity?: Rarity;
  isNew?: boolean;
}

interface ChoiceCardProps extends CardFace {
  /** Its text, and then any `CardNote`s and `CardTerm`s. */
  children: ComponentChildren;
  /** How long all its text is. A short one is set larger. */
  letters?: number;
  /** Makes it a button. */
  onPress?(): void;
  first?: boolean;
}

const SHORT_LETTERS = 110;
const MIDDLING_LETTERS = 190;

function lengthOf(letters = Number.POSITIVE_INFINITY): 'short' | 'middling' | 'long' {
  if (letters <= SHORT_LETTERS) return 'short';
  return letters <= MIDDLING_LETTERS ? 'middling' : 'long';
}

/** A card that is offered, or only shown. Text too long for it scrolls, by keys and pads too. */
export function ChoiceCard(props: ChoiceCardProps) {
  const { name, picture, colours, kind, glyphs, rarity, isNew, children, letters, onPress, first } = props;
  const face = (
    <>
      <span class="card-head">
        <Picture class="card-picture" src={picture} />
        <strong class="card-name inked">{name} </strong>
        {rarity && <RarityPips rarity={rarity} />}
      </span>
      <span class="card-kind inked">
        {glyphs.map((glyph, index) => (
          <Picture key={index} src={glyph} />
        ))}
        <span>{kind} </span>
      </span>
      <span class="card-text" data-length={lengthOf(letters)}>
        {children}
      </span>
    </>
  );
  const style = {
    '--rarity': `var(--${rarity?.colour ?? 'violet'})`,
    '--first': colours[0],
    '--second': colours.at(-1),
  };
  return (
    <div class="choice-card slab" style={style} data-gilded={colours.length > 1 || undefined}>
      <div class="card-window" data-reads tabIndex={onPress ? undefined : 0}>
        {onPress ? (
          <button
            type="button"
            class="card-face"
            data-first={first || undefined}
            onClick={onPress}
            onPointerMove={followMouse}
          >
            {face}
          </button>
        ) : (
          <div class="card-face">{face}</div>
        )}
      </div>
      {isNew && <span class="card-new inked">New</span>}
    </div>
  );
}

interface CardNoteProps {
  picture: string | undefined;
  tone?: 'plain' | 'warning';
  children: ComponentChildren;
}

/** A cost or a consequence of taking a card. */
export function CardNote({ picture, tone = 'plain', children }: CardNoteProps) {
  return (
    <span class="card-note" data-tone={tone}>
      <Picture src={picture} />
      <span>{children} </span>
    </span>
  );
}

/** Within a `CardNote`, a reminder of what it names. A long one is cut short. */
export function CardGloss({ children }: { children: ComponentChildren }) {
  return <span class="card-gloss"> {children}</span>;
}

/** Explains something that a card's text names. */
export function CardTerm({ children }: { children: ComponentChildren }) {
  return <span class="card-term">{children} </span>;
}

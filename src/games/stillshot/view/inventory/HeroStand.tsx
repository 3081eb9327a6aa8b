import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised } from '../../../../engine/effects/words.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { useCountUp } from '../../../../ui/use-count-up.ts';
import { outfitOf } from '../../rules/camp/camp.ts';
import { equippedIn } from '../../rules/camp/inventory.ts';
import type { Item } from '../../rules/camp/profile-format.ts';
import { FIGURES, type FigureName } from '../../rules/gear/figures.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';
import { SLOTS, type Slot } from '../../rules/tuning.ts';
import { HeroFigure } from '../gear/HeroFigure.tsx';
import { iconNamed } from '../pictures.ts';
import { figureText } from '../words.ts';
import type { Outfitting } from './outfitting.ts';
import './HeroStand.css';

function Total({ name, icon, value }: { name: FigureName; icon: string; value: number }) {
  const shown = useCountUp(value);
  const way = shown === value ? undefined : shown < value ? 'up' : 'down';
  return (
    <p class="hero-total" data-total={name} data-way={way} title={FIGURES[name].name}>
      <Picture src={iconNamed(icon)} />
      <span class="spoken-only">{FIGURES[name].name} </span>
      <span class="inked">{figureText(name, shown)}</span>
    </p>
  );
}

interface HeroStandProps {
  outfitting: Outfitting;
  /** The button of an item that is worn. */
  children(item: Item, place: string): ComponentChild;
  onEmptySlot(slot: Slot): void;
  onHeroes(): void;
  onStats(): void;
}

/** The hero between the four slots, over the totals. */
export function HeroStand({ outfitting, children, onEmptySlot, onHeroes, onStats }: HeroStandProps) {
  const { content, camp } = outfitting;
  const outfit = useMemo(() => outfitOf(content, camp), [content, camp]);
  const sheet = useMemo(() => sheetOf(content, outfit), [content, outfit]);
  const { character, heroClass } = heroIn(content, outfit);
  const slotButton = (slot: Slot) => {
    const item = equippedIn(content, camp, slot);
    if (item) return children(item, capitalised(slot));
    return (
      <button
        type="button"
        class="hero-slot-empty"
        aria-label={`${capitalised(slot)}: empty`}
        onClick={() => onEmptySlot(slot)}
      >
        <Picture src={iconNamed(`slot-${slot}`)} />
      </button>
    );
  };
  return (
    <div class="hero-stand" style={{ '--class': heroClass.colour }}>
      <Button class="hero-stand-heroes" label="Characters" onPress={onHeroes}>
        <Picture src={iconNamed('tab-heroes')} />
        <span>Characters</span>
      </Button>
      <div class="hero-stand-name inked">
        <h2>{character.name}</h2>
        <p>Character level {outfit.characterLevel}</p>
      </div>
      <Button class="hero-stand-stats" label="All stats" onPress={onStats}>
        <Picture src={iconNamed('tab-records')} />
        <span>All stats</span>
      </Button>
      <div class="hero-stand-figure">
        <HeroFigure content={content} outfit={outfit} />
      </div>
      {SLOTS.map((slot) => (
        <div key={slot} class="hero-slot" style={{ gridArea: slot }}>
          {slotButton(slot)}
        </div>
      ))}
      <div class="hero-totals">
        <Total name="attack" icon="damage" value={Math.round(sheet.attack)} />
        <Total name="health" icon="health" value={Math.round(sheet.health)} />
      </div>
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { Button } from '../../../../../ui/Button.tsx';
import { Picture } from '../../../../../ui/Icon.tsx';
import { movePoint } from '../../../rules/camp/customising.ts';
import type { Item } from '../../../rules/camp/profile-format.ts';
import type { Attribute, Content } from '../../../rules/content-types.ts';
import type { Sheet } from '../../../rules/gear/figures.ts';
import { pointsOf, rarityOf } from '../../../rules/gear/pieces.ts';
import { ABILITY_POINTS, BONUS_POINTS, POINTS_OF_AN_ITEM } from '../../../rules/tuning.ts';
import { iconOf } from '../../pictures.ts';
import { campSounds } from '../../sounds/camp.ts';
import { figureText } from '../../words.ts';
import type { Outfitting } from '../outfitting.ts';
import type { Deeds } from '../use-deeds.tsx';
import './PointBar.css';

export const POINTS = Array.from({ length: POINTS_OF_AN_ITEM }, (_, at) => at + 1);

export function isMilestone(point: number): boolean {
  return point === BONUS_POINTS || point === ABILITY_POINTS;
}

export function stateOfPoint(point: number, held: number, cap: number): 'held' | 'open' | 'capped' {
  if (point <= held) return 'held';
  return point <= cap ? 'open' : 'capped';
}

interface PointBarProps {
  content: Content;
  item: Item;
  attribute: Attribute;
  /** With the item on. */
  sheet: Sheet;
}

/** An attribute's name and present value, over its ten segments. */
export function PointBar({ content, item, attribute, sheet }: PointBarProps) {
  const held = pointsOf(content, item).get(attribute) ?? 0;
  const { pointCap } = rarityOf(content, item.rarity);
  const value = figureText(attribute.shows, sheet[attribute.shows]);
  return (
    <>
      <span class="point-bar-name">
        <Picture src={iconOf(attribute)} />
        <span class="inked">{attribute.name}</span>
        <span key={value} class="point-bar-value inked">
          {' '}
          {value}
        </span>
      </span>
      <span class="spoken-only">
        , {held} of {pointCap} points
      </span>
      <span class="point-bar">
        {POINTS.map((point) => (
          <span
            key={point}
            data-point={stateOfPoint(point, held, pointCap)}
            data-milestone={isMilestone(point) || undefined}
            data-cap={(point === pointCap && point < POINTS_OF_AN_ITEM) || undefined}
          />
        ))}
      </span>
    </>
  );
}

interface StepperProps {
  outfitting: Outfitting;
  item: Item;
  attribute: Attribute;
  attempt: Deeds['attempt'];
  /** What lies between − and +. */
  children: ComponentChildren;
  first?: boolean;
}

export function Stepper({
  outfitting: { content, camp },
  item,
  attribute,
  attempt,
  children,
  first,
}: StepperProps) {
  const held = pointsOf(content, item).get(attribute) ?? 0;
  const less = movePoint(content, camp, item.id, attribute, -1);
  const more = movePoint(content, camp, item.id, attribute, 1);
  return (
    <div class="point-stepper">
      <Button
        class={less.camp ? '' : 'is-refused'}
        label={`Take a point from ${attribute.name}`}
        onPress={() => attempt(less, campSounds.pointDown)}
      >
        −
      </Button>
      {children}
      <Button
        class={more.camp ? 'is-ready' : 'is-refused'}
        label={`Add a point to ${attribute.name}`}
        first={first}
        onPress={() => attempt(more, isMilestone(held + 1) ? campSounds.milestone : campSounds.pointUp)}
      >
        +
      </Button>
    </div>
  );
}

import { useState } from 'preact/hooks';
import { audio } from '../../../../../platform/audio/audio.ts';
import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { Icon } from '../../../../../ui/Icon.tsx';
import { uiSounds } from '../../../../../ui/sounds.ts';
import { stepsToPoint, withPoints } from '../../../rules/camp/customising.ts';
import { counted } from '../../../rules/camp/deed.ts';
import type { Attribute } from '../../../rules/content-types.ts';
import { FIGURES } from '../../../rules/gear/figures.ts';
import { pointsOf, rarityOf } from '../../../rules/gear/pieces.ts';
import { ABILITY_POINTS, BONUS_POINTS, POINTS_OF_AN_ITEM } from '../../../rules/tuning.ts';
import { FigureChange } from '../../gear/SheetTable.tsx';
import { type AboutItem, sheetWith } from '../outfitting.ts';
import { PerkNote, PerkText } from '../PerkNote.tsx';
import { Reading } from '../Reading.tsx';
import { useDeeds } from '../use-deeds.tsx';
import { isMilestone, POINTS, PointBar, Stepper, stateOfPoint } from './PointBar.tsx';
import { PointsHeading } from './PointsHeading.tsx';
import './AttributePanel.css';

type AboutAttribute = Omit<AboutItem, 'onClose'> & { attribute: Attribute };

/** The attribute's stat with so many points in it, against what it is with fewer. */
function Change({ outfitting, item, attribute, from, to }: AboutAttribute & { from: number; to: number }) {
  const { shows } = attribute;
  const valueWith = (points: number) =>
    sheetWith(outfitting, withPoints(outfitting.content, item, attribute, points))[shows];
  return (
    <span>
      {FIGURES[shows].name} <FigureChange name={shows} before={valueWith(from)} value={valueWith(to)} />
    </span>
  );
}

function PointStory({ point, held, ...about }: AboutAttribute & { point: number; held: number }) {
  const { outfitting, item, attribute } = about;
  const { content } = outfitting;
  const steps = stepsToPoint(content, item, attribute, point);
  return (
    <>
      <div class="perk-note well">
        <p class="perk-note-name">
          <strong class="inked">Point {point}</strong>{' '}
          {steps.length === 0 ? <Change {...about} from={point - 1} to={point} /> : <span>Out of reach</span>}
        </p>
        <p>
          <PerkText content={content} perk={attribute} />
        </p>
        {steps.map((step) => (
          <p key={step} class="point-step">
            <Icon name="lock" />
            {step}
          </p>
        ))}
      </div>
      {point === BONUS_POINTS && (
        <PerkNote content={content} perk={attribute.bonus} unearned={held < point}>
          <Icon name="star" /> Bonus
        </PerkNote>
      )}
      {point === ABILITY_POINTS && (
        <PerkNote content={content} perk={attribute.ability} unearned={held < point}>
          <Icon name="star" /> Unique ability
        </PerkNote>
      )}
    </>
  );
}

export function AttributePanel({ onClose, ...about }: AboutItem & { attribute: Attribute }) {
  const { outfitting, item, attribute } = about;
  const { content } = outfitting;
  const { attempt, refusal } = useDeeds(outfitting);
  const held = pointsOf(content, item).get(attribute) ?? 0;
  const { pointCap } = rarityOf(content, item.rarity);
  /** Until a point is pressed, the next one is told of. */
  const [pressed, setPressed] = useState<number>();
  const told = pressed ?? Math.min(held + 1, POINTS_OF_AN_ITEM);
  const press = (point: number) => {
    audio.play(uiSounds.toggle);
    setPressed(point);
  };
  const footer = (
    <Button tone="action" onPress={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={attribute.name} class="attribute-panel" footer={footer} onClose={onClose}>
      {refusal}
      <PointsHeading outfitting={outfitting} item={item} />
      <Stepper {...about} attempt={attempt} first>
        <div class="well">
          <PointBar content={content} item={item} attribute={attribute} sheet={sheetWith(outfitting, item)} />
        </div>
      </Stepper>
      <p class="attribute-result quiet">
        With {counted(held, 'point')}: <Change {...about} from={0} to={held} />
      </p>
      <div class="attribute-points">
        {POINTS.map((point) => (
          <button
            key={point}
            type="button"
            class="inked"
            aria-label={`Point ${point}`}
            aria-pressed={point === told}
            data-point={stateOfPoint(point, held, pointCap)}
            data-milestone={isMilestone(point) || undefined}
            onClick={() => press(point)}
          >
            {point}
            {isMilestone(point) && <Icon name="star" />}
          </button>
        ))}
      </div>
      <Reading label={`What point ${told} gives`} class="attribute-story">
        <PointStory {...about} point={told} held={held} />
        <p class="quiet">
          <strong>{attribute.name}:</strong> {attribute.about}
        </p>
      </Reading>
    </Dialog>
  );
}

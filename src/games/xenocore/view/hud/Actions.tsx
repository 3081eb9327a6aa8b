import type { TwinStick } from '../../../../platform/input/twin-stick.ts';
import { ActionFace } from '../../../../ui/ActionFace.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { TouchButton } from '../../../../ui/TouchSticks.tsx';
import type { Content } from '../../rules/content-types.ts';
import { ACTIONS, type Action } from '../../rules/pad.ts';
import { ACTION_GLYPHS, glyphsOf } from '../pictures.ts';
import { type Control, scheme } from '../scheme.ts';
import { ACTION_NAMES } from '../words.ts';
import type { ActionReading, ActionReadings } from './action-readings.ts';
import './Actions.css';

/** Two rows of two, which end in the corner where the thumb rests. */
const TOUCH_ORDER = ['spell', 'throw', 'spin', 'dash'] as const;

function nameOf(action: Action, { mode }: ActionReading): string {
  return { usual: ACTION_NAMES[action], recall: 'Recall', locked: 'Spell, locked' }[mode];
}

/** An action with an upgrade in its slot wears that element's glyph. */
function Face({ content, action, reading }: { content: Content; action: Action; reading: ActionReading }) {
  const { mode, upgrade } = reading;
  const picture = { usual: ACTION_GLYPHS[action], recall: ACTION_GLYPHS.recall, locked: iconAddress('lock') }[
    mode
  ];
  return (
    <>
      <ActionFace picture={picture} readiness={reading} />
      {upgrade && <Picture class="action-element" src={glyphsOf(content, upgrade)[0]} />}
    </>
  );
}

function KeyedAction({ readings, action }: { readings: ActionReadings; action: Action }) {
  const reading = readings.actions[action].value;
  return (
    <li class="keyed-action slab" data-action={action}>
      <span class="spoken-only">{nameOf(action, reading)} </span>
      <Face content={readings.content} action={action} reading={reading} />
      <KeyHint scheme={scheme} action={action} brief />
    </li>
  );
}

export function ActionBar({ readings }: { readings: ActionReadings }) {
  return (
    <ul class="action-bar" aria-label="Actions" data-hiding={readings.hidden.value.right || undefined}>
      {ACTIONS.map((action) => (
        <KeyedAction key={action} readings={readings} action={action} />
      ))}
    </ul>
  );
}

interface TouchActionsProps {
  readings: ActionReadings;
  sticks: TwinStick<Control>;
}

function TouchAction({ readings, sticks, action }: TouchActionsProps & { action: Action }) {
  const reading = readings.actions[action].value;
  return (
    <TouchButton class="touch-action" sticks={sticks} action={action} label={nameOf(action, reading)}>
      <Face content={readings.content} action={action} reading={reading} />
    </TouchButton>
  );
}

export function TouchActions(props: TouchActionsProps) {
  return (
    <div class="touch-actions">
      {TOUCH_ORDER.map((action) => (
        <TouchAction key={action} {...props} action={action} />
      ))}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { wieldedSlot } from '../../rules/hero.ts';
import { typeOfCarried } from '../../rules/things.ts';
import { art } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import { type Action, SLOT_ACTIONS, scheme } from '../scheme.ts';
import { describeCarried, strengthOf } from '../words.ts';
import './Backpack.css';

function Slot({ view, slot, action }: { view: PlayView; slot: number; action: Action }) {
  const { controller } = view;
  const encounter = view.shown.value;
  const item = encounter.hero.bag[slot];
  const type = item && typeOfCarried(encounter.content, item);
  const description = item && describeCarried(encounter, item);
  const inHand = wieldedSlot(encounter.content, encounter.hero) === slot;
  return (
    <button
      type="button"
      class={item ? 'bag-slot slab' : 'bag-slot well'}
      data-kind={type?.kind}
      data-slot={slot}
      aria-label={`Slot ${slot + 1}: ${description ? `${description.title}. ${description.text}` : 'empty'}`}
      aria-pressed={type?.kind === 'melee' ? inHand : undefined}
      onClick={() => controller.pressSlot(slot)}
    >
      {item && type && (
        <>
          <Picture key={item.id} src={art.get(type.sprite)} />
          <span class="bag-slot-value inked">{strengthOf(encounter, item)}</span>
          <span class="bag-slot-name inked">{type.name}</span>
          <span class="bag-slot-text">{description?.text}</span>
        </>
      )}
      {inHand && <span class="bag-slot-held">{encounter.hero.grip === slot ? 'Chosen' : 'In hand'}</span>}
      <KeyHint scheme={scheme} action={action} />
    </button>
  );
}

interface ToolProps {
  action: Action;
  picture: string | undefined;
  pressed?: boolean;
  onPress(): void;
}

function Tool({ action, picture, pressed, onPress }: ToolProps) {
  return (
    <Button class="bag-tool" label={scheme.actions[action].label} pressed={pressed} onPress={onPress}>
      <Picture src={picture} />
      <KeyHint scheme={scheme} action={action} />
    </Button>
  );
}

export function Backpack({ view, children }: { view: PlayView; children: ComponentChildren }) {
  const { controller } = view;
  const mode = controller.mode.value;
  const bareHanded = view.shown.value.hero.grip === 'hands';
  return (
    <div class="backpack slab" data-mode={mode}>
      <h2 class="caption inked">Backpack</h2>
      <div class="bag-slots">
        {SLOT_ACTIONS.map((action, slot) => (
          <Slot key={action} view={view} slot={slot} action={action} />
        ))}
      </div>
      <div class="bag-tools">
        <Tool
          action="hands"
          picture={art.get('fist')}
          pressed={bareHanded}
          onPress={() => controller.toggleHands()}
        />
        <Tool
          action="flag"
          picture={art.get('flag')}
          pressed={mode === 'flag'}
          onPress={() => controller.toggleMode('flag')}
        />
        <Tool
          action="discard"
          picture={iconAddress('trash')}
          pressed={mode === 'discard'}
          onPress={() => controller.toggleMode('discard')}
        />
        {view.practice && (
          <Tool
            action="undo"
            picture={iconAddress('undo')}
            onPress={() => controller.command({ type: 'undo' })}
          />
        )}
      </div>
      {children}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEED_LENGTH } from '../engine/core/seed.ts';
import { audio } from '../platform/audio/audio.ts';
import { input } from '../platform/input/input.ts';
import { Button, ButtonRow } from './Button.tsx';
import { Icon, Picture } from './Icon.tsx';
import { SeedSpeller } from './SeedSpeller.tsx';
import { uiSounds } from './sounds.ts';
import './Fields.css';

interface Field<Value> {
  label: string;
  hint?: ComponentChildren;
  value: Value;
  onChange(value: Value): void;
}

function FieldLabel({ label, hint }: { label: string; hint: ComponentChildren }) {
  return (
    <span class="field-label">
      {label} {hint && <small class="quiet">{hint}</small>}
    </span>
  );
}

export function Switch({ label, hint, value, onChange, picture }: Field<boolean> & { picture?: string }) {
  const flip = () => {
    audio.play(uiSounds.toggle);
    onChange(!value);
  };
  return (
    <button type="button" role="switch" aria-checked={value} class="field well" onClick={flip}>
      {picture && <Picture src={picture} />}
      <FieldLabel label={label} hint={hint} />
      <span class="switch-track">
        <span class="switch-knob">
          <Icon name={value ? 'check' : 'close'} />
        </span>
      </span>
    </button>
  );
}

/** For a percentage. */
export function Slider(props: Field<number> & { min: number; max: number; step: number }) {
  const { label, hint, value, onChange, min, max, step } = props;
  const slide = (percent: number) => {
    onChange(percent);
    audio.play(uiSounds.focus);
  };
  return (
    <label class="field well">
      <FieldLabel label={label} hint={hint} />
      <input
        type="range"
        {...{ min, max, step, value }}
        style={{ '--full': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
      />
      <span class="slider-value inked" aria-hidden="true">
        {value}%
      </span>
    </label>
  );
}

/** Empty means a fresh seed. */
export function SeedField({ value, onChange, onEnter }: Omit<Field<string>, 'label'> & { onEnter(): void }) {
  const [isSpelling, setSpelling] = useState(false);
  const field = (
    <label class="field well">
      <FieldLabel label="Seed" hint="Any text" />
      <input
        type="text"
        placeholder="Random"
        maxLength={MAX_SEED_LENGTH}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onClick={() => setSpelling(input.lastUsed.peek() === 'pad')}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          // Otherwise the same press would answer any question that this opens.
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
  return (
    <>
      {field}
      {isSpelling && <SeedSpeller {...{ value, onChange }} onClose={() => setSpelling(false)} />}
    </>
  );
}

interface ChooserProps<Value extends string> {
  /** Each value's name. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, as a row of buttons. */
export function Chooser<Value extends string>({ options, value, onChange }: ChooserProps<Value>) {
  return (
    <div class="chooser">
      <ButtonRow>
        {(Object.keys(options) as Value[]).map((option) => (
          <Button key={option} pressed={option === value} onPress={() => onChange(option)}>
            {options[option]}
          </Button>
        ))}
      </ButtonRow>
    </div>
  );
}

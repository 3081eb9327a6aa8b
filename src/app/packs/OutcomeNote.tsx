import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import type { Outcome } from './rack.ts';

const DONE = {
  added: 'was added, and is on',
  updated: 'was updated, and is on',
  enabled: 'is on',
  disabled: 'is off',
  removed: 'was removed',
};

/** Lines that name places in a pack's file. They can be copied. */
export function Findings({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="pack-findings">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** It takes the focus, so that it is scrolled to and read out. */
function Note({ outcome, tone, children }: { outcome: Outcome; tone: string; children: ComponentChildren }) {
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    note.current?.focus({ preventScroll: true });
    note.current?.scrollTo(0, 0);
    note.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads must reach it, to scroll it
    <div ref={note} class="pack-note slab" role="status" data-tone={tone} data-first data-reads tabIndex={0}>
      <Icon name={tone === 'good' ? 'check' : 'warning'} />
      <div>{children}</div>
    </div>
  );
}

/** A switch that simply worked speaks for itself. */
export function OutcomeNote({ outcome }: { outcome: Outcome }) {
  if (outcome.kind === 'refused') {
    return (
      <Note outcome={outcome} tone="bad">
        <strong>"{outcome.name}" cannot be used. Nothing has changed.</strong>
        <Findings lines={outcome.problems} />
      </Note>
    );
  }
  const { kind, name, warnings, casualties } = outcome;
  if ((kind === 'enabled' || kind === 'disabled') && casualties.length === 0) return null;
  const isOff = casualties.some((casualty) => casualty.name === name);
  return (
    <Note outcome={outcome} tone={warnings.length + casualties.length > 0 ? 'mixed' : 'good'}>
      {!isOff && (
        <strong>
          "{name}" {DONE[kind]}.
        </strong>
      )}
      <Findings lines={warnings} />
      {casualties.map((casualty) => (
        <div key={casualty.name}>
          <strong>"{casualty.name}" no longer loads, so it was switched off.</strong>
          <Findings lines={casualty.problems} />
        </div>
      ))}
    </Note>
  );
}

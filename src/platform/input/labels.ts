import { signal } from '@preact/signals';
import type { Control } from './scheme.ts';

const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →,Home'.split(',');
const MOUSE_BUTTONS = ['Left click', 'Middle click', 'Right click', 'Mouse back', 'Mouse forward'];
const BRIEF_MOUSE_BUTTONS = new Map(
  ['LMB', 'MMB', 'RMB', 'M4', 'M5'].map((name, index) => [`Mouse${index}`, name]),
);
const ARROWS = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

const NAMES = new Map<Control, string>([
  ['Escape', 'Esc'],
  ...PAD_BUTTONS.map((name, index) => [`Pad${index}`, name] as const),
  ...MOUSE_BUTTONS.map((name, index) => [`Mouse${index}`, name] as const),
  ...Object.entries(ARROWS).flatMap(([way, arrow]) => [
    [`Arrow${way}`, arrow] as const,
    [`PadLeft${way}`, `Stick ${arrow}`] as const,
    [`PadRight${way}`, `R stick ${arrow}`] as const,
  ]),
]);

/** What is printed on each key of the player's layout, by the key's code. */
const printed = signal<ReadonlyMap<Control, string>>(new Map());

/** The digit row keeps its digits, which AZERTY prints too but types only with Shift. */
export function learnKey(code: Control, character: string): void {
  const prints = character.length === 1 && character !== ' ' && !/^(Digit|Numpad)/.test(code);
  if (prints && printed.peek().get(code) !== character)
    printed.value = new Map(printed.peek()).set(code, character);
}

/** Only Chromium tells the layout. Other browsers' is learned key by key, as keys are pressed. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, character] of layout ?? []) learnKey(code, character);
}

export function labelOf(control: Control): string {
  const plain = control.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  return NAMES.get(control) ?? printed.value.get(control)?.toUpperCase() ?? plain;
}

/** For under a button of the HUD. */
export function briefLabelOf(control: Control): string {
  return BRIEF_MOUSE_BUTTONS.get(control) ?? labelOf(control);
}

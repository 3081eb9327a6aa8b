import type { Family, Part } from '../rules/gun/parts.ts';

export const MANA = '#2f9df5';

export const FAMILY_COLOURS: Record<Family, string> = {
  stat: '#8a93b5',
  motion: '#22b8a6',
  number: '#f2a31e',
  contact: '#f25c3c',
  field: '#8f63f0',
  risk: '#d6336c',
  trigger: '#4fb84f',
};

/** Of its tile. */
export function colourOf(part: Part): string {
  return part.kind === 'projectile' ? MANA : FAMILY_COLOURS[part.family];
}

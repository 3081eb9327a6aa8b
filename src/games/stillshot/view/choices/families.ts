import type { Ability, Card } from '../../rules/content-types.ts';

export const FAMILIES: Record<Ability['family'], { name: string; colour: string }> = {
  shot: { name: 'Shot', colour: '#2fb0f5' },
  element: { name: 'Element', colour: '#ff8a2b' },
  blade: { name: 'Blades', colour: '#a868ff' },
  companion: { name: 'Companion', colour: '#5fcf55' },
  defence: { name: 'Defence', colour: '#3fd0c0' },
  body: { name: 'Prowess', colour: '#ff4d62' },
  blessing: { name: 'Blessing', colour: '#ffc533' },
};

export function kindOf({ type, rank }: Card): string {
  const { name } = FAMILIES[type.family];
  if (type.most === 1) return name;
  // A later rank's card gives the figures of all its ranks together.
  return rank === 0 ? `${name} · rank 1 of ${type.most}` : `Rank ${rank + 1} of ${type.most} · in total:`;
}

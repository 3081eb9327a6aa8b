// Tests leave the pack's name off an id.

import { must } from '../../../engine/testing/must.ts';
import type { Content } from '../rules/content-types.ts';
import { type Row, rowOf } from '../rules/gun/parts.ts';

export function idIn({ campaign }: Content, name: string): string {
  return campaign.id.replace(/:.*/, `:${name}`);
}

export function nameOf({ id }: { id: string }): string {
  return id.replace(/.*:/, '');
}

/** From "dart fan _ home", in which "_" is an empty slot. */
export function rowIn(content: Content, gun: string): Row {
  const places = gun.split(' ').map((name) => (name === '_' ? null : content.parts.get(idIn(content, name))));
  return must(rowOf(places), 'a projectile first');
}

export function wordsOf(row: Row): string {
  return row.map((part) => (part ? nameOf(part) : '_')).join(' ');
}

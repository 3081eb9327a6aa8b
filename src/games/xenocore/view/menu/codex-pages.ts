import type { BodyType } from '../../../../engine/arena/state.ts';
import type { Content, Upgrade } from '../../rules/content-types.ts';
import { art } from '../art.ts';
import { upgradePicture } from '../pictures.ts';

export type Specimen = { picture: string | undefined } & (
  | { kind: 'upgrade'; type: Upgrade }
  | { kind: 'enemy'; type: BodyType }
);

export interface Group {
  title: string;
  glyph: string | undefined;
  specimens: Specimen[];
}

export function codexPages(content: Content): Record<'upgrades' | 'duos' | 'enemies', Group[]> {
  const upgrades = (title: string, sprite: string, fits: (elements: string[]) => boolean): Group => ({
    title,
    glyph: art.get(sprite),
    specimens: content.upgrades.all
      .filter(({ elements }) => fits(elements))
      .map((type) => ({ kind: 'upgrade', type, picture: upgradePicture(content, type) })),
  });
  const enemies = (title: string, sprite: string, areBosses: boolean): Group => ({
    title,
    glyph: art.get(sprite),
    specimens: content.enemies
      .filter(({ boss }) => boss === areBosses)
      .map((type) => ({ kind: 'enemy', type, picture: art.get(type.sprite) })),
  });
  return {
    upgrades: [
      ...content.elements.all.map(({ id, name, sprite }) =>
        upgrades(name, sprite, (elements) => elements.length === 1 && elements[0] === id),
      ),
      upgrades('Boomerang', 'boomerang', (elements) => elements.length === 0),
    ],
    duos: [upgrades('Duos', 'reward-element', (elements) => elements.length > 1)],
    enemies: [enemies('Creatures', 'melee', false), enemies('Bosses', 'reward-boss', true)],
  };
}

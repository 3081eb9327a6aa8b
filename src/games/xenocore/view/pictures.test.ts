import { expect, test } from 'vitest';
import { xenocore } from '../rules/game.ts';
import { art } from './art.ts';
import { ending } from './ending.ts';
import { hardshipPicture, upgradePicture } from './pictures.ts';
import { profileRules } from './profile.ts';

const { content } = xenocore.content.load();

test('every upgrade and hardship has an icon of its own', () => {
  const pictures = [
    ...content.upgrades.all.map((upgrade) => upgradePicture(content, upgrade)),
    ...content.hardships.all.map(hardshipPicture),
  ];
  expect(pictures.filter((picture) => !picture.includes('/icons/'))).toEqual([]);
  expect(new Set(pictures).size).toBe(pictures.length);
});

test("a pack's upgrade with no icon shows its element's glyph", () => {
  const [element] = content.elements.all;
  expect(upgradePicture(content, { id: 'pack:undrawn', elements: [element.id] })).toBe(
    art.get(element.sprite),
  );
});

test('the end screen names and pictures every enemy and hazard that can kill', () => {
  const state = xenocore.start(content, { seed: 'any', setup: { hardships: [] } });
  for (const { id, name } of [
    ...content.enemies,
    ...content.regions.map(({ hazard }) => content.zones.get(hazard)),
  ]) {
    const { cause, picture } = ending(
      content,
      { ...state, outcome: 'lost', slainBy: id },
      profileRules.empty,
    );
    expect(cause.toLowerCase()).toContain(name.toLowerCase());
    expect(picture === art.get('hero-hurt'), name).toBe(false);
  }
});

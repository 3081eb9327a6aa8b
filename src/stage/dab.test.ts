import { expect, test, vi } from 'vitest';

// Pixi asks which browser it is in as it loads.
vi.stubGlobal('navigator', { userAgent: '' });
const { Container, Sprite, Texture } = await import('pixi.js');
const { Dab } = await import('./dab.ts');

test("a dab is placed, coloured and bounded as Pixi's own sprite would be", () => {
  const pose = { x: 30, y: -7, rotation: 2, alpha: 0.5, tint: '#ff8020', texture: Texture.WHITE };
  const easel = new Container({ x: 5, y: 9, rotation: 0.3, scale: { x: 2, y: 3 } });
  const sprite = easel.addChild(new Sprite({ ...pose, anchor: 0.5, scale: { x: -1.5, y: 0.25 } }));
  const dab = Object.assign(new Dab(), pose);
  dab.scale.set(-1.5, 0.25);
  dab.settle(easel.getGlobalTransform(), 0.5);

  const { a, b, c, d, tx, ty } = sprite.getGlobalTransform();
  for (const [part, value] of Object.entries({ a, b, c, d, tx, ty }))
    expect(dab.transform[part]).toBeCloseTo(value);
  expect(dab.bounds).toEqual(sprite.visualBounds);
  expect((dab.color >>> 0).toString(16)).toBe('3f2080ff');
});

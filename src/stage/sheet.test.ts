import { expect, test, vi } from 'vitest';

// Pixi asks which browser it is in as it loads.
vi.stubGlobal('navigator', { userAgent: '' });
const { textureFrom } = await import('./sheet.ts');

test('a picture survives becoming a texture, at the resolution of any screen', () => {
  for (let width = 1280; width <= 2560; width++) {
    const resolution = width / 1280;
    // Setting either side of a real canvas clears it. Setting a side of this one throws.
    const canvas = Object.freeze({ width, height: Math.ceil(720 * resolution) });
    expect(textureFrom(canvas, resolution).width).toBeCloseTo(1280);
  }
});

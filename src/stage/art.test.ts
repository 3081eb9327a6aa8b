import { beforeEach, expect, test, vi } from 'vitest';
import { artFrom, Gallery, packImages, STAND_IN, showArtOf, svgAddress } from './art.ts';

const gallery = new Gallery(artFrom({ 'art/wolf.svg': '<wolf/>', 'art/wolf-hurt.svg': '<hurt/>' }));
const packsWith = (art) => ({ art: new Map(Object.entries(art)) });

beforeEach(() => {
  class PretendImage {
    src = '';
    async decode() {
      if (this.src.includes('broken')) throw new Error('it cannot be decoded');
    }
  }
  vi.stubGlobal('Image', PretendImage);
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext() {}
    },
  );
  showArtOf(packsWith({}));
});

test("a pack's picture is found while the pack is in use, and then has the stand-in", () => {
  showArtOf(packsWith({ 'mine:cat': '<cat/>' }));
  expect(gallery.get('mine:cat')).toBe(svgAddress('<cat/>'));
  showArtOf(packsWith({}));
  expect(gallery.get('mine:cat')).toBe(STAND_IN);
});

test('a redrawn sprite is used for its other poses, unless the pack draws those too', () => {
  showArtOf(packsWith({ wolf: '<fox/>' }));
  expect(gallery.get('wolf-hurt')).toBe(svgAddress('<fox/>'));
  showArtOf(packsWith({ wolf: '<fox/>', 'wolf-hurt': '<ouch/>' }));
  expect(gallery.get('wolf-hurt')).toBe(svgAddress('<ouch/>'));
});

test('a picture that cannot be decoded gives way to what it replaced, or to the stand-in', async () => {
  showArtOf(packsWith({ wolf: '<broken', cat: '<broken', owl: '<owl/>' }));
  expect([...(await packImages()).keys()]).toEqual(['owl']);
  expect([gallery.get('wolf'), gallery.get('cat')]).toEqual([svgAddress('<wolf/>'), STAND_IN]);
});

test("an unfinished run's pictures fill the gaps in a menu's, and redraw nothing", () => {
  showArtOf(packsWith({ cat: '<new/>' }), packsWith({ cat: '<old/>', owl: '<owl/>', wolf: '<fox/>' }));
  expect(['cat', 'owl', 'wolf'].map((name) => gallery.get(name))).toEqual(
    ['<new/>', '<owl/>', '<wolf/>'].map(svgAddress),
  );
});

test('the same pictures in another run are not decoded again', () => {
  showArtOf(packsWith({ cat: '<cat/>' }));
  const images = packImages();
  showArtOf(packsWith({ cat: '<cat/>' }));
  expect(packImages()).toBe(images);
});

test('an address holds no quote or bracket that could end an attribute, and survives half a surrogate pair', () => {
  expect(svgAddress('"><\ud800')).toBe('data:image/svg+xml,%22%3E%3C%EF%BF%BD');
});

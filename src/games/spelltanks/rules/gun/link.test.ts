import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { hashData } from '../../../../engine/core/hash.ts';
import { FULL_RUN, sampleOrFull } from '../../../../engine/testing/counts.ts';
import { nameOf, rowIn, wordsOf } from '../../testing/names.ts';
import { plain, plainWith } from '../../testing/plain.ts';
import { shipped } from '../../testing/shipped.ts';
import { codeOf, rowFromCode } from './link.ts';

const GUN = 'black-hole _ fan _ on-hit spark';
const CODE = codeOf(rowIn(shipped, GUN));

const read = (text: string, { parts } = shipped) => wordsOf(rowFromCode(parts, text));
const checked = (text: string) => `${text}.${hashData(text.split('.')).slice(0, 4)}`;

function outcomeOf(text: string): string {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof BadInput) return 'refused';
    throw error;
  }
}

describe('a gun link', () => {
  test('is a version, each place and a check, and needs no escaping in an address', () => {
    expect(CODE).toBe(checked('1.black-hole._.fan._.on-hit.spark'));
    expect(encodeURIComponent(CODE)).toBe(CODE);
  });

  test('gives back any gun, less the empty slots at its end', () => {
    const first = fc.constantFrom(...shipped.projectiles.map(nameOf));
    const slot = fc.oneof(fc.constant('_'), fc.constantFrom(...shipped.parts.all.map(nameOf)));
    const comesBack = fc.property(first, fc.array(slot, { maxLength: 10 }), (projectile, slots) => {
      const gun = [projectile, ...slots].join(' ');
      expect(read(codeOf(rowIn(shipped, gun)))).toBe(gun.replace(/( _)+$/, ''));
    });
    fc.assert(comesBack, { seed: 1, numRuns: sampleOrFull(200, 10_000) });
  });

  test("names another pack's parts in full, and opens only with that pack", () => {
    const code = codeOf(rowIn(plain, 'dart fan'));
    expect(code).toBe(checked('1.plain:dart.plain:fan'));
    expect(read(code, plain)).toBe('dart fan');
    expect(read(encodeURIComponent(code), plain)).toBe('dart fan');
    expect(() => read(code)).toThrow('"plain:dart", a part that this game does not have');
  });

  test('still opens after a part is renamed', () => {
    const renamed = plainWith({ spells: { ring: null, mirror: { formerIds: ['plain:ring'] } } });
    expect(read(codeOf(rowIn(plain, 'dart ring')), renamed)).toBe('dart mirror');
  });

  test.each([
    ['with spaces and a line end', `  ${CODE}\r\n`],
    ['in capitals', CODE.toUpperCase()],
    ['in a sentence', `Try v2.0 of my gun: ${CODE}. It is good!`],
    ['in quotes', `“${CODE}”`],
    ['in brackets', `(<${CODE}>)`],
    ['as code', `\`${CODE}\``],
    ['as a whole address', `http://127.0.0.1:4173/#/spelltanks?gun=${CODE}&utm_source=chat`],
    ['as a Markdown link', `[my gun](https://example.com/#/spelltanks?gun=${CODE})`],
    ["inside a mail filter's address", `https://example.com/?url=${encodeURIComponent(`#/a?gun=${CODE}`)}`],
    ['wrapped in a quoted mail', `> ${CODE.slice(0, 15)}\r\n> ${CODE.slice(15)}`],
    ['with its underscores escaped', CODE.replaceAll('_', '\\_')],
    ['with its underscores taken for italics', CODE.replaceAll('_', '')],
    ['with invisible marks', `\uFEFF${CODE.replaceAll('.', '.\u200B')}`],
    ["with a word processor's hyphens", CODE.replaceAll('-', '\u2011')],
  ])('opens when pasted %s', (_, pasted) => {
    expect(read(pasted)).toBe(GUN);
  });
});

describe('a bad link is refused', () => {
  test('if either end is cut off, anywhere', () => {
    const cuts = [...CODE].flatMap((_, at) => [CODE.slice(0, at), CODE.slice(at + 1)]);
    expect(new Set(cuts.map(outcomeOf))).toEqual(new Set(['refused']));
  });

  test('if one character is changed, lost or added, unless it still gives the same gun', () => {
    const marks = ['', ...(FULL_RUN ? 'abcdefghijklmnopqrstuvwxyz0123456789' : 'aF07'), ...'._-: %'];
    const changes = [...CODE].flatMap((_, at) =>
      marks.flatMap((mark) => [at, at + 1].map((rest) => CODE.slice(0, at) + mark + CODE.slice(rest))),
    );
    expect(new Set(changes.map(outcomeOf))).toEqual(new Set(['refused', GUN]));
  });

  test.each([
    [CODE.slice(0, -1), 'is damaged'],
    [checked('2.bolt.fan'), 'comes from a newer version'],
    [checked('1.bolt.teapot'), 'names "teapot"'],
    [checked('1.bolt.constructor'), 'names "constructor"'],
    [checked('1.fan.bolt'), 'does not start with a projectile'],
    [checked('1._.bolt'), 'does not start with a projectile'],
    [checked('1'), 'does not start with a projectile'],
    [checked(`1.bolt${'.fan'.repeat(11)}`), 'has more than 10 slots'],
  ])('with the reason: %s %s', (code, reason) => {
    expect(() => read(code)).toThrow(reason);
  });

  test('if it is junk, of any size', () => {
    const huge = ['1', '.', '1.', '1.aaaa.', '%2'].map((piece) => piece.repeat(1e6));
    const junk = fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 200 });
    expect(new Set(['', '%', ...huge, ...junk].map(outcomeOf))).toEqual(new Set(['refused']));
  });
});

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashData, hashText } from './hash.ts';

test('a hash is the first 64 bits of SHA-256, over UTF-8', () => {
  // The example in FIPS 180-2.
  expect(hashText('abc')).toBe('ba7816bf8f01cfea');
  expect(hashText('é🐉')).toBe(createHash('sha256').update('é🐉').digest('hex').slice(0, 16));
});

test('data is hashed as JSON with its keys sorted, and its lists as they are', () => {
  expect(hashData({ b: [2, 1], a: { d: null, c: '1' } })).toBe(
    hashText('{"a":{"c":"1","d":null},"b":[2,1]}'),
  );
});

test('what JSON loses does not change a hash', () => {
  expect(hashData({ x: -0, y: undefined })).toBe(hashData({ x: 0 }));
});

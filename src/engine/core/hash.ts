import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import { stringify } from 'safe-stable-stringify';

/** 64 bits. These hashes catch damage and drift; they are no defence against a forger. */
const HASH_BYTES = 8;

export function digest(text: string): Uint8Array {
  return sha256(strToU8(text));
}

export function hashText(text: string): string {
  return bytesToHex(digest(text).subarray(0, HASH_BYTES));
}

/** Hashes JSON data. The order of an object's keys does not matter. */
export function hashData(data: unknown): string {
  return hashText(stringify(data) ?? '');
}

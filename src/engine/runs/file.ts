import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { BadInput } from '../core/bad-input.ts';
import { hashData } from '../core/hash.ts';
import { checkJsonShape } from '../core/json-shape.ts';
import { documentSchema, type Format, fromDocument, toDocument } from './format.ts';

const MEGABYTE = 1_000_000;
export const MAX_FILE_BYTES = 16 * MEGABYTE;
const MAX_UNPACKED_BYTES = 32 * MEGABYTE;
const MAX_TOKENS = 6_000_000;
/** Deflate expands at most about a thousandfold, so a bomb is caught within 4 MB of the limit. */
const UNPACK_STEP_BYTES = 4096;
/** Deflate holds back at most a 64 kB block. Far more input than output is a header without an end. */
const MAX_BYTES_HELD_BACK = 256_000;
const GZIP_MARK = [0x1f, 0x8b];
const CUT_SHORT = 'it is cut short or damaged, perhaps by an unfinished download or copy';
const FOREIGN = 'it is not a Fivefold file';

const fileSchema = documentSchema.extend({ checksum: z.string() });

/** A document and its checksum as gzipped JSON. The same data always gives the same bytes. */
export function writeFile<Value>(format: Format<Value>, data: Value): Uint8Array<ArrayBuffer> {
  const file = { ...toDocument(format, data), checksum: hashData(data) };
  return new Uint8Array(gzipSync(strToU8(JSON.stringify(file)), { mtime: 0 }));
}

/** For a caller that knows a file's size before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new BadInput(`it is larger than ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

function unpack(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const gunzip = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let start = 0; start < packed.length; start += UNPACK_STEP_BYTES) {
    const end = start + UNPACK_STEP_BYTES;
    try {
      gunzip.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      throw new BadInput(CUT_SHORT);
    }
    if (start - length > MAX_BYTES_HELD_BACK) throw new BadInput(CUT_SHORT);
    if (length > MAX_UNPACKED_BYTES) {
      throw new BadInput(`it unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
    }
  }
  // A gzip file ends with its unpacked length, which fflate does not check.
  const statedLength = packed.slice(-4).reduceRight((total, byte) => total * 256 + byte, 0);
  if (length === 0 || statedLength !== length) throw new BadInput(CUT_SHORT);

  const whole = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

function parseJson(text: string): unknown {
  if (!text.trimStart().startsWith('{')) throw new BadInput(FOREIGN);
  if (!checkJsonShape(text, MAX_TOKENS).closed) throw new BadInput(CUT_SHORT);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput('its JSON is broken: it was edited or damaged');
  }
}

/**
 * Reads what `writeFile` wrote, gzipped or unpacked. A file whose checksum is wrong comes back as not
 * `intact`, so that a caller can look for a more exact cause before refusing it.
 */
export function readFile<Value>(format: Format<Value>, bytes: Uint8Array): { data: Value; intact: boolean } {
  if (bytes.length === 0) throw new BadInput('it is empty');
  checkFileSize(bytes.length);
  const gzipped = GZIP_MARK.slice(0, bytes.length).every((byte, at) => bytes[at] === byte);
  const file = fileSchema.safeParse(parseJson(strFromU8(gzipped ? unpack(bytes) : bytes)));
  if (!file.success) throw new BadInput(FOREIGN);
  return { data: fromDocument(format, file.data), intact: hashData(file.data.data) === file.data.checksum };
}

export const EDITED = 'it was edited or damaged after it was saved: its checksum does not match';

import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';

/** Waits when the reader is slow, so that long output is never piled up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Control characters, and those that turn the direction of text. */
const STEERING = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a file must not steer the terminal, so whatever could is shown as "�". */
export function asPlainText(text: string): string {
  return text.replace(STEERING, '\uFFFD');
}

/** JSON escapes only the first 32 control characters by itself. */
export function asJson(value: unknown, indent?: number): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(STEERING, (mark) =>
    mark === '\n' ? mark : escaped(mark),
  );
}

/** Writes a message of one or more lines to standard error. */
export function complain(message: string): void {
  for (const line of message.split('\n')) console.error(asPlainText(line));
}

/** What the operating system said, as in "no such file or directory". Any other error is a bug, and is rethrown. */
export function systemProblem(error: unknown): string {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) throw error;
  return getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
}

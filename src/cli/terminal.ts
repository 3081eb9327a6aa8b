import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';

/** Waits when the reader is slow, so that long output is never piled up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Text from a file must not steer the terminal, so its control characters are shown as "�". */
export function asPlainText(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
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

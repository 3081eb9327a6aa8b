// Reads a Chromium trace for the script that each frame ran, wherever it came from.

import * as z from 'zod';

export const TRACE_CATEGORIES = ['devtools.timeline', 'v8.execute'];

/** Every way into script, and the collection of its garbage. */
const SCRIPT = new Set([
  ...[
    'FireAnimationFrame',
    'FireIdleCallback',
    'TimerFire',
    'EventDispatch',
    'FunctionCall',
    'RunMicrotasks',
  ],
  ...['MinorGC', 'MajorGC'],
]);

/** Times are in microseconds. `tdur` counts only while the thread ran, and not while emulated WebGL had its core. */
const traceSchema = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      pid: z.number(),
      tid: z.number(),
      ts: z.number(),
      dur: z.number().default(0),
      tdur: z.number().optional(),
    }),
  ),
});

/** In milliseconds. A frame lasts from the callback that calls `console.timeStamp` until the next that does. */
export function scriptTimesIn(trace: string): number[] {
  const { traceEvents } = traceSchema.parse(JSON.parse(trace));
  const stamp = traceEvents.find(({ name }) => name === 'TimeStamp');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === stamp?.pid && tid === stamp.tid)
    .sort((one, other) => one.ts - other.ts || other.dur - one.dur);
  const frames: number[] = [];
  let frameMs = 0;
  let outermost = { endsAt: 0, ms: 0 };
  for (const { name, ts, dur, tdur } of events) {
    if (name === 'TimeStamp') {
      frames.push(frameMs - outermost.ms);
      frameMs = outermost.ms;
    } else if (SCRIPT.has(name) && ts >= outermost.endsAt) {
      outermost = { endsAt: ts + dur, ms: (tdur ?? dur) / 1000 };
      frameMs += outermost.ms;
    }
  }
  return frames.slice(1);
}

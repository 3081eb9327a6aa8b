/** `npm test` runs seeded samples; `npm run test:full` runs the counts that the docs quote. */
export const FULL_RUN = import.meta.env.MODE === 'full';

export function sampleOrFull(sample: number, full: number): number {
  return FULL_RUN ? full : sample;
}

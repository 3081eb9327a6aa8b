import { useCountUp } from './use-count-up.ts';

/** A whole number that rolls to each new value, and at first from `from`. A screen reader hears only the value. */
export function CountUp({ value, from }: { value: number; from?: number }) {
  return (
    <>
      <span aria-hidden="true">{useCountUp(value, from).toLocaleString('en')}</span>
      <span class="spoken-only">{value}</span>
    </>
  );
}

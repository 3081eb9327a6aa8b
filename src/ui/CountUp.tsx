import { useEffect, useState } from 'preact/hooks';

const ROLL_MS = 600;

/** A whole number that rolls to each new value, and at first from `from`. A screen reader hears only the value. */
export function CountUp({ value, from = value }: { value: number; from?: number }) {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    const rollMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ROLL_MS;
    const endMs = performance.now() + rollMs;
    let frame = requestAnimationFrame(function roll() {
      const left = Math.max(0, endMs - performance.now()) / ROLL_MS;
      setShown(Math.round(value + (shown - value) * left ** 2));
      if (left > 0 && shown !== value) frame = requestAnimationFrame(roll);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return (
    <>
      <span aria-hidden="true">{shown.toLocaleString('en')}</span>
      <span class="spoken-only">{value}</span>
    </>
  );
}

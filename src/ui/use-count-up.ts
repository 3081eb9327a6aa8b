import { useEffect, useRef, useState } from 'preact/hooks';
import { lerp } from '../engine/core/maths.ts';

const COUNT_MS = 700;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** A whole number that runs to each new value, up or down, instead of jumping. */
export function useCountUp(value: number): number {
  const [shown, setShown] = useState(value);
  const from = useRef(shown);
  from.current = shown;
  useEffect(() => {
    const start = { ms: performance.now(), value: from.current };
    let request = requestAnimationFrame(function count() {
      const share = stillness.matches ? 1 : Math.min(1, (performance.now() - start.ms) / COUNT_MS);
      setShown(lerp(start.value, value, share));
      if (share < 1) request = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(request);
  }, [value]);
  return Math.round(shown);
}

import { useEffect, useState } from 'preact/hooks';
import { lerp } from '../engine/core/maths.ts';

import { easeOut } from '../stage/timeline.ts';

const COUNT_MS = 700;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** A whole number that runs to each new value, up or down, instead of jumping. */
export function useCountUp(value: number, first = value): number {
  const [shown, setShown] = useState(first);
  useEffect(() => {
    const start = { ms: performance.now(), value: shown };
    if (shown === value) return undefined;
    let request = requestAnimationFrame(function count() {
      const share = stillness.matches ? 1 : Math.min(1, (performance.now() - start.ms) / COUNT_MS);
      setShown(lerp(start.value, value, easeOut(share)));
      if (share < 1) request = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(request);
  }, [value]);
  return Math.round(shown);
}

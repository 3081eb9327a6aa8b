import { useEffect, useRef, useState } from 'preact/hooks';

const COUNT_MS = 700;

/** The style sheets stop their own animations. Those that scripts start must ask. */
export function motionIsReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A number that runs to each new value, slowing as it nears it. */
export function useCounted(value: number): number {
  const [shown, setShown] = useState(value);
  const latest = useRef(shown);
  latest.current = shown;
  useEffect(() => {
    const from = latest.current;
    if (from === value || motionIsReduced()) return setShown(value);
    let startMs: number | undefined;
    let frame = requestAnimationFrame(function count(nowMs) {
      startMs ??= nowMs;
      const left = Math.max(0, 1 - (nowMs - startMs) / COUNT_MS);
      setShown(value + (from - value) * left ** 2);
      if (left > 0) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}

import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Less than this is only padding. */
const SLACK_PX = 12;

/** Whether a box that scrolls has more to show beneath what is in view. */
export function useMoreBelow(box: RefObject<HTMLElement | null>): boolean {
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () =>
      setHasMore(element.scrollHeight - element.scrollTop - element.clientHeight > SLACK_PX);
    const sizes = new ResizeObserver(measure);
    for (const part of [element, ...element.children]) sizes.observe(part);
    element.addEventListener('scroll', measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [box]);
  return hasMore;
}

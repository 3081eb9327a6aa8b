/** The style sheets stop their own animations. Those that scripts start must ask. */
export function motionIsReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

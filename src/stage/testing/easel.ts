/** What one frame of something puts on an easel. */
export function drawnBy(drawer, elapsedMs: number) {
  const drawn = [];
  const put = (name, x, y, size, alpha, tint) => {
    drawn.push({ name, x, y, size, alpha, tint });
    return { scale: { x: size, y: size } };
  };
  drawer.draw({ put }, elapsedMs);
  return drawn;
}

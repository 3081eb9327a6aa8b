const STOCK_HULL = 'hull-bastion';

export interface Layers {
  hull: string;
  turret: string;
}

/** Whether there is anything to draw a tank of this sprite with. */
export function isTank(sprite: string, find: (name: string) => string | undefined): boolean {
  return [`hull-${sprite}`, `turret-${sprite}`].some(find);
}

/**
 * A tank is "hull-NAME" under "turret-NAME". Failing those, the picture called NAME, or what stands in for it,
 * is its turret, on a stock hull.
 */
export function layersOf(
  sprite: string,
  find: (name: string) => string | undefined,
  get: (name: string) => string,
): Layers {
  const hull = find(`hull-${sprite}`);
  return { hull: hull ?? get(STOCK_HULL), turret: find(`turret-${sprite}`) ?? hull ?? get(sprite) };
}

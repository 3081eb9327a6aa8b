/** Under a tank that has only a turret drawn. */
const STOCK_HULL = 'hull-bastion';

export interface Layers<Image> {
  hull: Image;
  turret: Image;
}

/** A tank is "hull-NAME" under "turret-NAME". One picture called NAME will do, as its turret. */
export function layersOf<Image>(
  sprite: string,
  find: (name: string) => Image | undefined,
): Layers<Image> | undefined {
  const ownHull = find(`hull-${sprite}`);
  const turret = find(`turret-${sprite}`) ?? find(sprite) ?? ownHull;
  const hull = ownHull ?? find(STOCK_HULL);
  return hull && turret ? { hull, turret } : undefined;
}

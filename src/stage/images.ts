/** The browser draws the SVG, as Pixi's own parser does not follow clip paths. */
export async function decodeImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** For a picture from outside. It gives none if that is broken, or would stop a canvas from becoming a texture. */
export async function drawableImage(address: string): Promise<HTMLImageElement | undefined> {
  try {
    const image = await decodeImage(address);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context?.drawImage(image, 0, 0, 1, 1);
    // Some browsers forbid reading a canvas once an SVG with HTML in it has been drawn there.
    context?.getImageData(0, 0, 1, 1);
    return image;
  } catch {
    return undefined;
  }
}

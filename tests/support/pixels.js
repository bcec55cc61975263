// What is really painted, read from a screenshot.

/**
 * The brightness of each pixel of an element, row by row.
 * @param {import("@playwright/test").Locator} target
 * @param {number} margin Pixels to take in around it; below zero, to leave out.
 */
export async function brightness(target, margin = -3) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const clip = {
    x: Math.round(x - margin),
    y: Math.round(y - margin),
    width: Math.floor(width + 0.1) + 2 * margin,
    height: Math.floor(height + 0.1) + 2 * margin,
  };
  const png = await target.page().screenshot({ clip });
  return target.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return Array.from(
      { length: data.length / 4 },
      (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2],
    );
  }, Array.from(png));
}

/** How many pixels differ plainly, whatever their hue. @param {number[]} a @param {number[]} b */
export const difference = (a, b) => a.filter((one, at) => Math.abs(one - b[at]) > 50).length;

/** How many pixels stand out from the first. @param {number[]} pixels */
export const ink = (pixels) => pixels.filter((one) => Math.abs(one - pixels[0]) > 50).length;

/** @param {number[]} pixels */
export const median = (pixels) => pixels.toSorted((a, b) => a - b)[pixels.length >> 1];

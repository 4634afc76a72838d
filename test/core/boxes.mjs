import fc from 'fast-check';

/** Any measured box whose sides come from `length`, at one of these pixel ratios. */
export function anyBox(length, pixelRatios) {
  return fc
    .tuple(length, length, fc.constantFrom(...pixelRatios))
    .map(([width, height, pixelRatio]) => {
      const toDevice = (side) => Math.max(1, Math.round(side * pixelRatio));
      return {
        width,
        height,
        pixelRatio,
        device: { width: toDevice(width), height: toDevice(height) },
      };
    });
}

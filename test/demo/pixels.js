/** The bytes of a canvas or an image, four for each pixel. */
export function pixelsOf(picture) {
  const { width, height } = picture;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy.drawImage(picture, 0, 0);
  return copy.getImageData(0, 0, width, height).data;
}

/** How many bytes of two pictures of one size differ by more than `tolerance`. */
export function countDifferences(one, other, tolerance = 0) {
  if (one.length !== other.length) throw new Error('The pictures differ in size.');
  return one.filter((byte, index) => Math.abs(byte - other[index]) > tolerance).length;
}

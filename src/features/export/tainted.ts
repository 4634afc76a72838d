/** Gives a browser's bare refusal to read a picture its cause and remedy. */
export function explainTainted(error: unknown): unknown {
  if (Reflect.get(Object(error), 'name') !== 'SecurityError') return error;
  return new DOMException(
    '<game-canvas>: The scene drew an image or a video from another origin, so it cannot be exported. ' +
      'Give that element the crossorigin attribute, and have its server allow this origin.',
    'SecurityError',
  );
}

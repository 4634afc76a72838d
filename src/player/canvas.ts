/** One of the platform's classes, where the library that is being compiled against has it. */
type InstanceOf<Name extends string, Otherwise> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : Otherwise;

/** `CanvasRenderingContext2D` on a page, and its offscreen twin in a worker. */
export type Context = InstanceOf<'CanvasRenderingContext2D', OffscreenCanvasRenderingContext2D>;

/** `HTMLCanvasElement` on a page, and `OffscreenCanvas` in a worker. */
export type Canvas = InstanceOf<'HTMLCanvasElement', OffscreenCanvas>;

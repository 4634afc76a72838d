const LONGEST_WAIT_MS = 3000;

/** Waits for the web fonts that are loading, but for each only once. */
export class FontWait {
  readonly #awaited = new WeakSet<FontFace>();

  /** Null if there is nothing to wait for. */
  for(fonts: FontFaceSet | undefined): Promise<void> | null {
    const loading: FontFace[] = [];
    fonts?.forEach((face) => {
      if (face.status === 'loading' && !this.#awaited.has(face)) loading.push(face);
    });
    if (loading.length === 0) return null;
    for (const face of loading) this.#awaited.add(face);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      void Promise.allSettled(loading.map(({ loaded }) => loaded)).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}

/** A response that the test server holds back until `release()`. */
export function held(extension, query = {}) {
  const name = crypto.randomUUID();
  return {
    url: `/held/${name}.${extension}?${new URLSearchParams(query)}`,
    release: () => fetch(`/release/${name}`),
  };
}

/** The address of a module with this source, which is served at once. */
export async function moduleUrl(source) {
  const { url, release } = held('js', { end: source });
  await release();
  return url;
}

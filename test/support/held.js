/** A response that the test server holds back until `release()`. */
export function held(extension, query = {}) {
  const name = crypto.randomUUID();
  return {
    url: `/held/${name}.${extension}?${new URLSearchParams(query)}`,
    release: () => fetch(`/release/${name}`),
  };
}

/** A browser runs one file at a time, on one core. This gives each file to whichever is free. */
export function poolOf(launchers) {
  const free = [...launchers];
  const busy = new Map();
  const [{ name, type }] = launchers;
  return {
    name,
    type,
    concurrency: launchers.length,
    initialize: (...args) => Promise.all(launchers.map((each) => each.initialize(...args))),
    stop: () => Promise.all(launchers.map((each) => each.stop())),
    isActive: (id) => busy.has(id),
    getPage: (id) => busy.get(id).getPage(id),
    getBrowserUrl: (id) => busy.get(id).getBrowserUrl(id),
    startSession(id, url) {
      busy.set(id, free.pop());
      return busy.get(id).startSession(id, url);
    },
    async stopSession(id) {
      const launcher = busy.get(id);
      busy.delete(id);
      return launcher.stopSession(id).finally(() => free.push(launcher));
    },
  };
}

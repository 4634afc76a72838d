/** Unlike a timer, it does not make the page look busy to `watchLoading`. */
export function sleep(ms: number): Promise<undefined> {
  return scheduler.postTask(() => undefined, { delay: Math.max(0, Math.ceil(ms)) });
}

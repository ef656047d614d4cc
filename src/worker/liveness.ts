/**
 * Takes a lock for as long as this worker lives, and gives its name. A worker that the browser kills sends no event,
 * so the page waits for that lock instead.
 */
export function holdLifeLock(): Promise<string> {
  const name = `warpscope-worker-${crypto.randomUUID()}`;
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  });
}

const CACHE = "warpscope-opened-files";
const MOST_FILES = 200;
const LARGEST_BYTES = 8 * 2 ** 20;

async function keep(address: string, response: Response): Promise<void> {
  const content = await response.blob();
  if (content.size > LARGEST_BYTES) return;
  const cache = await caches.open(CACHE);
  await cache.put(address, new Response(content));
  await Promise.all((await cache.keys()).slice(0, -MOST_FILES).map((oldest) => cache.delete(oldest)));
}

/** `fetch` for a file that the user opened by its address. Without a network it answers with the last copy. */
export async function keptFetch(address: string, signal?: AbortSignal): Promise<Response> {
  // An embed puts nothing in storage.
  if (new URLSearchParams(location.search).has("embed")) return fetch(address, { signal });
  try {
    const response = await fetch(address, { signal });
    // Storage may be denied or full, and then the file just is not there offline.
    if (response.ok) keep(address, response.clone()).catch(() => {});
    return response;
  } catch (error) {
    const copy = await caches.match(address, { cacheName: CACHE });
    if (copy) return copy;
    throw error;
  }
}

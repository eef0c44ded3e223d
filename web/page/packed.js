// The page's large files. Few servers would pack files of their kinds, so they are packed already.

const RETRY_MS = 3000;

/** @param {string} name */
export async function fetchPacked(name) {
  const { ok, body } = await fetch(name);
  if (!ok) throw new Error(`${name} is missing`);
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * For a file that the console can start without.
 * @param {string} name
 */
export async function fetchUntilHad(name) {
  for (;;) {
    try {
      return await fetchPacked(name);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

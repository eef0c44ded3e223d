// A plain static server, with the build in a sub-folder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./desktop.js";

const FOLDER = "/games/beepcade/";
/** Like many a server, it has never heard of WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/**
 * Some hosts `redirect` the page's file to its folder. A file may be `missing`, or `stalled` until `goOn`. The page may
 * be in another `folder`. The files that it has `sent` are listed, by their paths. A rehearsal costs each new tab a
 * second of the processor, so its script is left empty unless the page `rehearses`.
 */
export async function serve({ redirects, rehearses, missing, stalled, folder = join(ROOT, "target/web") } = {}) {
  let goOn;
  const stall = new Promise((resolve) => (goOn = resolve));
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (redirects && pathname.endsWith("/index.html")) return response.writeHead(308, { location: FOLDER }).end();
    const name = pathname.slice(FOLDER.length) || "index.html";
    if (name === stalled) await stall;
    const isThere = pathname.startsWith(FOLDER) && name !== site.missing;
    const bytes = isThere && (await readFile(join(folder, name)).catch(() => {}));
    if (bytes) sent.push(join(folder, name));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes && (rehearses || name !== "rehearsal.js") ? bytes : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    missing,
    sent,
    goOn,
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

// A Worker. Its first message is the advisors' module, and each later one is a task or the large font.

import { initSync, takeLargeFont, Thinker } from "./advisors.js";

/** @type {Thinker | undefined} */
let thinker;

/** @param {import("./workers.js").Report} report */
const tell = (report) => postMessage(report);

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | Uint8Array | string>} */ { data }) => {
  if (data instanceof Uint8Array) return takeLargeFont(data);
  if (typeof data !== "string") {
    initSync({ module: data });
    thinker = new Thinker();
    return;
  }
  thinker?.perform(data, { answer: (answer) => tell({ answer }), download: (...file) => tell({ file }) });
  tell({});
});

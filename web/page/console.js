// The page runs this first, so that the console's module is on its way while the other scripts are.

import { fetchPacked } from "./packed.js";

export const consoleModule = fetchPacked("console.bin").then((bytes) => WebAssembly.compile(bytes));
// `main.js` shows a failure, once it has come.
consoleModule.catch(() => {});

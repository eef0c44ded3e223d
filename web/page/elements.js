/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

export const room = find("room", HTMLElement);
export const frame = find("frame", HTMLElement);
export const screen = find("screen", HTMLCanvasElement);
export const field = find("field", HTMLInputElement);
export const loading = find("loading", HTMLElement);
export const mirror = find("mirror", HTMLElement);
export const title = find("title", HTMLElement);
export const status = find("status", HTMLElement);
export const nodes = find("nodes", HTMLElement);
export const news = find("news", HTMLElement);
export const keys = find("keys", HTMLElement);
export const message = find("message", HTMLElement);
export const file = find("file", HTMLInputElement);
export const dialog = find("dialog", HTMLDialogElement);
export const request = find("request", HTMLElement);
export const done = find("done", HTMLButtonElement);
export const text = find("text", HTMLTextAreaElement);

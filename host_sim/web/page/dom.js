/**
 * Find an element of index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/**
 * Offer a file to the player.
 * @param {string} name
 * @param {BlobPart} data
 */
export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Show a line over the screen until it is dismissed.
 * @param {string} words
 */
export function notify(words) {
  element("notice-text").textContent = words;
  element("notice").hidden = false;
}

element("notice-close").addEventListener("click", () => {
  element("notice").hidden = true;
});

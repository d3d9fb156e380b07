// Where saves are kept: one entry of localStorage for each record. vm/saves.py gives them meaning.
import { notify } from "./dom.js";
import { gameNamed, manifest } from "./manifest.js";

/** @type {Map<string, string | null>} what the browser would not take, kept until the page closes */
const refused = new Map();
let warned = false;

/**
 * Games on one site share its storage, and two authors may well give a folder the same name. So a
 * game's key has its title too, as has that of its card, ".NAME". The other entries belong to
 * this page.
 * @param {string} name
 */
function keyOf(name) {
  const game = gameNamed(name.replace(/^\./, ""));
  return JSON.stringify(["lantern", name, game?.title ?? manifest.title]);
}

function warn() {
  if (!warned) {
    notify("This browser will not store saves. To keep yours, download them under Saves.");
  }
  warned = true;
}

/** @param {string} name */
export function stored(name) {
  const kept = refused.get(name);
  try {
    return kept === undefined ? localStorage.getItem(keyOf(name)) : kept;
  } catch {
    warn();
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} entry
 */
export function store(name, entry) {
  try {
    if (entry === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), entry);
    refused.delete(name);
  } catch {
    refused.set(name, entry);
    warn();
  }
}

// What the page writes about a game. All of it goes in as text.
import { element, find } from "./dom.js";
import { gameNamed, manifest } from "./manifest.js";

/** @param {string} name of the game that is starting, or "" for the launcher */
export function showGame(name) {
  const game = gameNamed(name) ?? gameNamed(manifest.start);
  element("title").textContent = game?.title ?? manifest.title;
  const own = gameNamed(name)?.controls;
  const controls = own ? [...own, "START pause menu"] : ["← → choose", "Ⓐ open"];
  for (const place of document.querySelectorAll(".about")) {
    place.textContent = game?.about ?? "A little console, with all its games.";
  }
  // A line that starts with a space goes on from the one before.
  const lines = controls.join("\n").replace(/\n +/g, " ").split("\n");
  for (const list of document.querySelectorAll(".moves")) list.replaceChildren(...lines.map(move));
}

/**
 * Few fonts have Ⓐ and Ⓑ, so they are drawn as the buttons are.
 * @param {string} line of a game's controls
 */
function move(line) {
  const item = document.createElement("li");
  for (const part of line.split(/([ⒶⒷ])/)) {
    const letter = part === "Ⓐ" || part === "Ⓑ" ? part.normalize("NFKC") : "";
    const badge = { textContent: letter, className: `badge ${letter}` };
    item.append(letter ? Object.assign(document.createElement("b"), badge) : part);
  }
  return item;
}

/**
 * @param {string} report
 * @param {string} error
 * @param {string} place
 * @param {boolean} recorded whether there is a recording to offer
 */
export function showCrash(report, error, place, recorded) {
  for (const part of document.querySelectorAll(".recorded")) {
    part.toggleAttribute("hidden", !recorded);
  }
  element("crash-error").textContent = error;
  element("crash-place").textContent = place;
  element("crash-report").textContent = report;
  find("crash", HTMLDialogElement).showModal();
}

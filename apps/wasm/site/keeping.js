// Telling the player how their games are kept, and letting them take the file away.
import { announce, button, confirmThen, download, element, showAlarm } from "../../web/common/dom.js";
import { noteSeat, remember } from "../../web/common/memory.js";
import { nameOf } from "../../web/common/names.js";
import { isKept } from "../../web/common/stored.js";
import { ask, trouble } from "./asking.js";

const TROUBLES = {
  full: "This browser's storage is full",
  refused: "This browser does not let the site store anything",
  apart: "Another tab has saved games since this one last could",
};

async function downloadGames() {
  download("games.sqlite", (await ask({ download: true })).games);
}

function downloadButton() {
  return button("Download the games", () => downloadGames().catch(announce), { class: "download-games" });
}

/** @param {HTMLElement} [more] */
export function showTrouble(more) {
  const words =
    trouble && `${TROUBLES[trouble]}, so games last only while the tab that started them is open.`;
  showAlarm("games", words, downloadButton(), more);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function replaceGames(bytes) {
  /** @type {{token: string, side: string, over: boolean}[]} */
  const seats = (await ask({ replace: bytes })).seats;
  if (trouble) return showTrouble();
  remember("seats", []);
  for (const [place, { token, side, over }] of seats.entries())
    noteSeat({ token, over, about: `Game ${place + 1}, as the ${nameOf(side)}`, when: Date.now() });
  location.reload();
}

/** @param {string} question @param {string} yes @param {() => Promise<ArrayBuffer>} read */
function offerToReplace(question, yes, read) {
  const warning = "Every game that this browser has now is deleted. Your drafts and decks stay.";
  confirmThen(question, warning, yes, async () =>
    replaceGames(new Uint8Array(await read())).catch((error) =>
      announce(`Nothing was changed: ${error.message}.`),
    ),
  );
}

function openGames() {
  const take = () => {
    const [file] = input.files ?? [];
    if (!file.size) return announce(`${file.name} is empty.`);
    offerToReplace(`Take the games from ${file.name}?`, "Replace my games", () => file.arrayBuffer());
  };
  const input = element("input", { type: "file", accept: ".sqlite", onchange: take });
  input.click();
}

/** In the lobby. */
export async function showKeeping() {
  const history = document.querySelector(".history");
  const deleteAll = () => offerToReplace("Delete every game?", "Delete", async () => new ArrayBuffer(0));
  history?.append(
    element(
      "details",
      { id: "keeping" },
      element("summary", {}, "Games are kept in this browser"),
      element(
        "p",
        { class: "quiet" },
        (await isKept())
          ? "It has promised to keep them until you clear its data."
          : "It has not promised to keep them, and may clear them when it is short of space or after weeks unused.",
      ),
      element(
        "div",
        { class: "row" },
        downloadButton(),
        button("Open a download", openGames, { id: "open-games" }),
        button("Delete every game", deleteAll, { id: "delete-games" }),
      ),
    ),
  );
}

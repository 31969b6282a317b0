// The panel of the run in progress, or of the last one.
import { element, fill } from "../common/dom.js";
import { symbol, withSymbols } from "../common/faces.js";
import { nameOf } from "../common/names.js";
import { piece } from "./pieces.js";

/** @import {Access, View} from "../common/types.js" */
/** @import {Scene} from "./board.js" */

/** @type {Record<string, string>} */
const FATES = { stolen: "stolen", archives: "trashed" };

/** @param {View} view @param {string | null | undefined} handle */
function iceTitle(view, handle) {
  return (
    view.servers.flatMap((server) => server.ice).find((ice) => ice.handle === handle)?.title ?? "unrezzed ice"
  );
}

/** @param {View} view */
function whereabouts(view) {
  const { run, encounter } = view;
  const depth = view.servers.find((server) => server.name === run?.server)?.ice.length;
  const place = run?.position ? `, position ${run.position} of ${depth}` : "";
  if (encounter) return `Encountering ${iceTitle(view, encounter.ice)}${place}`;
  if (!run) return "";
  if (run.phase === "approach") return `Approaching ${iceTitle(view, run.ice)}${place}`;
  if (run.phase === "success") return "Successful: breaching the server";
  if (run.phase === "initiation") return "The run begins";
  return run.position ? `Moving inward${place}` : "Past all the ice";
}

/** A private access is a card back. @param {Scene} scene @param {Access} access */
function accessElement(scene, access) {
  const fate = access.moved_to ? (FATES[access.moved_to] ?? "moved") : access.title ? "" : "private";
  return element(
    "li",
    { class: access.open ? "open" : null },
    piece(scene, { handle: `access.${access.ordinal}`, title: access.title }, "corp", { kind: "slim" }),
    element("small", {}, fate),
  );
}

/** @param {HTMLElement} panel @param {Scene} scene */
export function drawRun(panel, scene) {
  const { run, last_run, encounter, access } = scene.view;
  const current = run ?? (encounter || access ? null : last_run);
  const accesses = current?.accesses ?? (access ? [access] : []);
  const source = scene.view.decision?.kind !== "break" && scene.view.decision?.choices[0].source;
  const resolving = source && source.card === encounter?.ice && source.subroutine;
  panel.hidden = !(current || encounter || access);
  panel.classList.toggle("live", current !== last_run);
  panel.classList.toggle("uneventful", current === last_run && !accesses.length);
  fill(
    panel,
    element(
      "h2",
      {},
      run
        ? `Run on ${nameOf(run.server)}`
        : current
          ? `Last run: ${nameOf(current.server)}`
          : "Outside a run",
    ),
    element(
      "p",
      { class: "quiet" },
      current && current === last_run
        ? last_run.successful
          ? "Successful"
          : "Unsuccessful"
        : whereabouts(scene.view),
    ),
    !!run?.bad_publicity_credits &&
      element("p", {}, run.bad_publicity_credits, symbol("credit", "credits"), " from bad publicity"),
    encounter &&
      element(
        "ol",
        { class: "subroutines" },
        encounter.subroutines.map(({ text, broken }, place) =>
          element(
            "li",
            { "aria-current": place + 1 === resolving && "step" },
            symbol("subroutine", broken ? "Broken:" : undefined),
            broken ? element("s", {}, withSymbols(text)) : withSymbols(text),
          ),
        ),
      ),
    access?.title && element("div", { class: "accessed" }, scene.library.faces(access.title)[0]),
    accesses.length > (access?.title ? 1 : 0) &&
      element(
        "ol",
        { class: "accesses", "aria-label": "Accesses" },
        accesses.map((each) => accessElement(scene, each)),
      ),
  );
}

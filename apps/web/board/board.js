// The board: both players, the servers and the rig.
import { button, element, fill } from "../common/dom.js";
import { nameOf, opponentOf } from "../common/names.js";
import { isPhone, togglePanel } from "./layout.js";
import { installed } from "./pieces.js";
import { pile } from "./piles.js";
import { belongings, hand, identityOf, seat } from "./seats.js";

/** @import {Server, Side, View} from "../common/types.js" */
/** @typedef {import("./pieces.js").Scene & {view: View, before?: View | null, news?: string[]}} Scene */

const CENTRALS = ["archives", "rd", "hq"];
const FAR_DOWN = 1e5; // Either side starts with the servers in sight.
const SCALES = [0.95, 0.9, 0.86, 0.82, 0.78, 0.74]; // Any smaller, and titles could not be read.

/** @param {Scene} scene @param {Side} side */
function identity(scene, side) {
  const card = identityOf(scene, side);
  return card && installed(scene, card, side, "", scene.view[side].side_up);
}

// ---- The Corp

/** @param {Scene} scene @param {Server} server */
function serverElement(scene, server) {
  const { run, encounter } = scene.view;
  const attacked = run?.server === server.name;
  const here = encounter?.ice ?? (attacked && run.position ? `${server.name}.ice.${run.position}` : null);
  const central =
    server.name === "hq"
      ? identity(scene, "corp")
      : server.name in scene.view.zones && pile(scene, server.name, "corp");
  return element(
    "section",
    {
      class: `server ${attacked ? "attacked" : ""} ${attacked && !run.position ? "reached" : ""}`,
      "aria-label": nameOf(server.name),
    },
    element(
      "header",
      {},
      element("span", {}, nameOf(server.name)),
      scene.offers.onServer(server.name).map((offer) => scene.offers.chip(offer)),
    ),
    element(
      "div",
      { class: "root" },
      central,
      server.root.map((card) => installed(scene, card, "corp")),
    ),
    server.ice
      .toReversed()
      .map((ice) =>
        element(
          "div",
          { class: `position ${ice.handle === here ? "here" : ""}` },
          installed(scene, ice, "corp", "slim ice"),
        ),
      ),
  );
}

/** @param {Scene} scene */
function servers(scene) {
  /** @param {Server} server */
  const place = (server) =>
    CENTRALS.includes(server.name) ? CENTRALS.indexOf(server.name) : CENTRALS.length;
  const vacant = scene.offers.onServer("new_remote").length
    ? [{ name: "new_remote", ice: [], root: [] }]
    : [];
  const all = [...scene.view.servers, ...vacant].sort((a, b) => place(a) - place(b));
  return element(
    "div",
    { class: "servers" },
    all.map((server) => serverElement(scene, server)),
  );
}

// ---- The Runner

/** One run of cards, so that no row is left half empty. Each kind starts under its label. @param {Scene} scene */
function rig(scene) {
  const cards = scene.view.zones.rig.cards.filter((card) => !card.host);
  /** @param {string} label @param {(HTMLElement | undefined)[]} pieces */
  const shelf = (label, pieces) => {
    pieces[0]?.setAttribute("data-label", label);
    return pieces;
  };
  /** @param {string} type */
  const ofType = (type) =>
    cards
      .filter((card) => (scene.library.typeOf(card.title) ?? "resource") === type)
      .map((card) => installed(scene, card, "runner"));
  return element(
    "section",
    { class: "rig", "aria-label": "The rig" },
    shelf("Programs", ofType("program")),
    shelf("Hardware", ofType("hardware")),
    shelf("Resources", ofType("resource")),
    shelf("Runner", [
      identity(scene, "runner"),
      pile(scene, "stack", "runner"),
      pile(scene, "heap", "runner"),
    ]),
  );
}

// ---- Between them

/** Cards that are being played or installed, stay in play, or are set aside by themselves. @param {Scene} scene */
function inPlay(scene) {
  const { play_area, arriving, set_aside } = scene.view.zones;
  const owner = scene.view.waiting_for ?? scene.view.active;
  const cards = [...play_area.cards, ...arriving.cards, ...set_aside.cards.filter((card) => !card.host)]
    .filter((card) => scene.library.typeOf(card.title) !== "identity")
    .map((card) => installed(scene, { ...card, faceup: undefined }, owner, "slim"));
  return (
    cards.length > 0 &&
    element("section", { class: "in-play", "aria-label": "In play", "data-label": "In play" }, cards)
  );
}

/** @param {Scene} scene */
function news({ news = [] }) {
  const words = news.join(" · ");
  if (!news.length) return null;
  return isPhone()
    ? button(element("span", {}, words), () => togglePanel(true), { class: "news" })
    : element("p", { class: "news" }, words);
}

// ---- The whole

/** Only a board that is too large even at the least scale has to be scrolled. @param {HTMLElement} field */
function shrinkToFit(field) {
  const fits = () => field.scrollHeight <= field.clientHeight && field.scrollWidth <= field.clientWidth;
  for (const scale of SCALES) if (!fits()) field.style.setProperty("--scale", String(scale));
  field.classList.toggle("wrapped", field.scrollWidth > field.clientWidth);
}

/** @param {Scene} scene @param {Side} near */
function fieldOfPlay(scene, near) {
  const far = opponentOf(near);
  const sides = { corp: servers(scene), runner: rig(scene) };
  const attributes = { class: "field-of-play", tabindex: 0, role: "group", "aria-label": "The board" };
  if (!isPhone())
    return element(
      "div",
      attributes,
      sides[far],
      element("div", { class: "between" }, news(scene), inPlay(scene)),
      sides[near],
    );
  return element(
    "div",
    attributes,
    hand(scene, far, false),
    belongings(scene, far),
    sides[far],
    inPlay(scene),
    sides[near],
    belongings(scene, near),
  );
}

/** The viewer's side is at the bottom. @param {HTMLElement} board @param {Scene} scene @param {Record<Side, string>} names */
export function drawBoard(board, scene, names) {
  const near = scene.view.viewer === "corp" ? "corp" : "runner";
  const far = opponentOf(near);
  const scrolled = {
    field: board.querySelector(".field-of-play")?.scrollTop ?? (near === "corp" ? FAR_DOWN : 0),
    hand: board.querySelector(".near .hand")?.scrollLeft ?? 0,
  };
  const field = fieldOfPlay(scene, near);
  board.className = `board from-${near}`;
  fill(
    board,
    seat(scene, far, names[far], false),
    field,
    isPhone() && news(scene),
    seat(scene, near, names[near], true),
  );
  field.scrollTop = scrolled.field;
  board.querySelector(".near .hand")?.scrollTo(scrolled.hand, 0);
}

/** Once all around it has been drawn. A run is kept in sight. @param {HTMLElement} board */
export function fitBoard(board) {
  const field = /** @type {HTMLElement} */ (board.querySelector(".field-of-play"));
  if (!isPhone()) shrinkToFit(field);
  (field.querySelector(".here") ?? field.querySelector(".attacked .root"))?.scrollIntoView({
    block: "nearest",
  });
}

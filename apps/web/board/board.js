// The board: both players, the servers and the rig.
import { button, element, fill, showDialog } from "../common/dom.js";
import { symbol } from "../common/faces.js";
import { nameOf, opponentOf } from "../common/names.js";
import { cardBack, piece } from "./pieces.js";

/** @import {Card, Pile, Server, Side, View} from "../common/types.js" */
/** @typedef {import("./pieces.js").Scene & {view: View}} Scene */

const HANDS = { corp: "hq", runner: "grip" };
const SCORE_AREAS = { corp: "scored", runner: "stolen" };

/**
 * With whatever is hosted on it, or set aside with it.
 * @param {Scene} scene @param {Card} card @param {Side} side @param {string} [kind] @param {number} [face]
 * @returns {HTMLElement}
 */
function installed(scene, card, side, kind = "", face = undefined) {
  const { rig, hosted, set_aside } = scene.view.zones;
  const inServers = scene.view.servers.flatMap((server) => server.guests ?? []);
  const guests = [...rig.cards, ...hosted.cards, ...set_aside.cards, ...inServers].filter(
    (guest) => guest.host === card.handle,
  );
  const own = piece(scene, card, side, { kind, face });
  if (!guests.length) return own;
  return element(
    "div",
    { class: "hosting" },
    own,
    guests.map((guest) =>
      installed(scene, guest, kind === "ice" ? "runner" : side, kind === "ice" ? "ice guest" : "guest"),
    ),
  );
}

// ---- Piles

/** @param {Scene} scene @param {string} zone @param {Side} side @param {Pile} [contents] */
function openPile(scene, zone, side, contents = scene.view.zones[zone]) {
  const { count, cards, at_least = {} } = contents;
  const seen = Object.entries(at_least).flatMap(([title, copies]) =>
    Array(copies).fill({ handle: "", title, faceup: false }),
  );
  const shown = [...cards, ...seen];
  const dialog = showDialog(
    `${nameOf(zone)}: ${count} card${count === 1 ? "" : "s"}`,
    element(
      "div",
      { class: "spread" },
      shown.map((card) => piece(scene, card, side, { twins: cards })),
    ),
    count > shown.length && element("p", { class: "quiet" }, `${count - shown.length} unseen.`),
  );
  dialog.classList.add("of-the-moment");
}

/** @param {Scene} scene @param {string} zone @param {Side} side */
function pile(scene, zone, side) {
  const { count, cards } = scene.view.zones[zone];
  const top = cards.findLast((card) => card.faceup);
  return element(
    "div",
    { class: `piece pile ${count ? "" : "empty"}` },
    button(
      [
        count > 0 && (scene.library.miniature(top?.title ?? null) ?? cardBack(side)),
        element("span", { class: "count" }, count),
        side === "runner" && element("span", { class: "caption" }, nameOf(zone)),
      ],
      () => openPile(scene, zone, side),
      { class: "picture-of", "data-pile": zone, "aria-label": `${nameOf(zone)}, ${count} cards` },
    ),
  );
}

/** The view lists both sides' together. @param {Scene} scene @param {Side} side */
function cardsOutside(scene, side) {
  const cards = (scene.view.zones.outside?.cards ?? [])
    .filter(({ title }) => scene.library.isCorps(title) === (side === "corp"))
    .map((card) => ({ ...card, faceup: undefined }));
  const open = () => openPile(scene, "outside", side, { count: cards.length, cards });
  return (
    cards.length > 0 &&
    button(`${cards.length} outside the game`, open, { class: "removed", "data-pile": "outside" })
  );
}

// ---- Identities

/** @param {Scene} scene @param {Side} side */
export function identityOf({ library, view }, side) {
  return view.zones.play_area.cards.find(
    ({ title }) => library.typeOf(title) === "identity" && library.isCorps(title) === (side === "corp"),
  );
}

/** @param {Scene} scene @param {Side} side */
function identity(scene, side) {
  const card = identityOf(scene, side);
  return card && installed(scene, card, side, "", scene.view[side].side_up);
}

/** Which of several reverses is under the viewer's own identity, once that is settled. @param {Scene} scene @param {Side} side */
function chosenReverse(scene, side) {
  const { reverse, side_up } = scene.view[side];
  if (side !== scene.view.viewer || !scene.view.turn) return null;
  const faces = scene.library.faces(identityOf(scene, side)?.title ?? null);
  return (
    !!reverse &&
    !side_up &&
    faces.length > 2 &&
    element("span", { class: "meter" }, `Reverse: side ${reverse}`)
  );
}

// ---- The Corp

/** @param {Scene} scene @param {Server} server */
function serverColumn(scene, server) {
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
      nameOf(server.name),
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
          installed(scene, ice, "corp", "ice"),
        ),
      ),
  );
}

/** @param {Scene} scene */
function servers(scene) {
  const order = ["archives", "rd", "hq"];
  /** @param {Server} server */
  const place = (server) => (order.includes(server.name) ? order.indexOf(server.name) : order.length);
  const vacant = scene.offers.onServer("new_remote").length
    ? [{ name: "new_remote", ice: [], root: [] }]
    : [];
  const all = [...scene.view.servers, ...vacant].sort((a, b) => place(a) - place(b));
  return element(
    "div",
    { class: "servers" },
    all.map((server) => serverColumn(scene, server)),
  );
}

// ---- The Runner

/** @param {Scene} scene */
function rig(scene) {
  const cards = scene.view.zones.rig.cards.filter((card) => !card.host);
  /** @param {string} label @param {import("../common/dom.js").Child[]} pieces */
  const shelf = (label, pieces) =>
    pieces.length > 0 &&
    element("section", { class: "shelf" }, element("header", {}, label), element("div", {}, pieces));
  /** @param {string} type */
  const ofType = (type) =>
    cards
      .filter((card) => (scene.library.typeOf(card.title) ?? "resource") === type)
      .map((card) => installed(scene, card, "runner"));
  return element(
    "div",
    { class: "rig" },
    shelf("Runner", [
      pile(scene, "heap", "runner"),
      pile(scene, "stack", "runner"),
      identity(scene, "runner"),
    ]),
    shelf("Programs", ofType("program")),
    shelf("Hardware", ofType("hardware")),
    shelf("Resources", ofType("resource")),
  );
}

// ---- Each player's edge of the table

/** @param {View} view @param {Side} side */
function meters(view, side) {
  const player = view[side];
  /** @param {string} label @param {string | number} amount @param {string} id */
  const meter = (label, amount, id) =>
    element("span", { class: `meter ${id}`, title: label }, symbol(id, label), amount);
  /** @param {number | undefined} amount @param {string} label */
  const trouble = (amount, label) =>
    !!amount && element("span", { class: "meter trouble" }, `${amount} ${label}`);
  return [
    meter("Credits", player.credits, "credit"),
    meter("Clicks", player.clicks, "click"),
    meter("Agenda points", `${player.points}/${player.points_to_win ?? view.points_to_win}`, "points"),
    meter("Cards in hand, and the most", `${view.zones[HANDS[side]].count}/${player.hand_size}`, "deck"),
    side === "runner" && meter("Memory used", `${player.memory_used}/${player.memory_limit}`, "memory"),
    !!player.link && meter("Link", player.link, "link"),
    trouble(player.tags, player.tags === 1 ? "tag" : "tags"),
    trouble(player.core_damage, "core damage"),
    trouble(player.bad_publicity, "bad publicity"),
    ...Object.entries(player.counters ?? {}).map(([kind, count]) =>
      element("span", { class: "meter" }, `${count} ${kind}`),
    ),
    !!player.mark && element("span", { class: "meter" }, `Mark: ${nameOf(player.mark)}`),
  ];
}

/** @param {Scene} scene @param {Side} side */
function hand(scene, side) {
  const { count, cards, at_least = {} } = scene.view.zones[HANDS[side]];
  const seen = Object.entries(at_least).flatMap(([title, copies]) => Array(copies).fill(title));
  const hidden = Array.from({ length: count - cards.length }, (_, place) => ({
    handle: "",
    title: seen[place] ?? null,
    faceup: false,
  }));
  return element(
    "section",
    { class: "hand", "aria-label": nameOf(HANDS[side]) },
    [...cards, ...hidden].map((card) => piece(scene, card, side, { twins: cards })),
  );
}

/** @param {Scene} scene @param {Side} side @param {string} name @param {string} edge */
function seat(scene, side, name, edge) {
  const { view } = scene;
  const agendas = view.zones[SCORE_AREAS[side]].cards;
  const removed = edge === "far" && view.zones.removed.count;
  return element(
    "div",
    { class: `seat ${edge} ${side} ${view.active === side ? "active" : ""}` },
    element(
      "section",
      { class: "player", "aria-label": nameOf(side) },
      element(
        "h2",
        {},
        element("span", {}, name),
        name !== nameOf(side) && element("small", {}, nameOf(side)),
      ),
      element("div", { class: "meters" }, meters(view, side), chosenReverse(scene, side)),
    ),
    hand(scene, side),
    cardsOutside(scene, side),
    !!removed && button(`${removed} removed`, () => openPile(scene, "removed", "corp"), { class: "removed" }),
    agendas.length > 0 &&
      element(
        "section",
        { class: "score", "aria-label": nameOf(SCORE_AREAS[side]) },
        agendas.map((card) => installed(scene, card, "corp")),
      ),
  );
}

/** Cards that are being played or installed, or are set aside by themselves. @param {Scene} scene */
function cardsInTransit(scene) {
  const { play_area, arriving, set_aside } = scene.view.zones;
  const cards = [
    ...play_area.cards,
    ...arriving.cards,
    ...set_aside.cards.filter((card) => !card.host),
  ].filter((card) => scene.library.typeOf(card.title) !== "identity");
  return cards.map((card) =>
    installed(scene, { ...card, faceup: undefined }, scene.view.waiting_for ?? scene.view.active),
  );
}

/** Only a board that is too large even then has to be scrolled. @param {HTMLElement} field */
function shrinkToFit(field) {
  for (const scale of [0.9, 0.8, 0.7]) {
    if (field.scrollHeight <= field.clientHeight && field.scrollWidth <= field.clientWidth) return;
    field.classList.add("crowded");
    field.style.setProperty("--piece", `calc(var(--full-piece) * ${scale})`);
  }
}

/** The viewer's side is at the bottom. @param {HTMLElement} board @param {Scene} scene @param {Record<Side, string>} names */
export function drawBoard(board, scene, names) {
  const near = scene.view.viewer === "corp" ? "corp" : "runner";
  const far = opponentOf(near);
  const sides = { corp: servers(scene), runner: rig(scene) };
  const { scrollTop = 0, scrollLeft = 0 } = board.querySelector(".field-of-play") ?? {};
  const field = element(
    "div",
    { class: "field-of-play" },
    sides[far],
    sides[near],
    element("div", { class: "in-transit" }, cardsInTransit(scene)),
  );
  board.className = `board from-${near}`;
  fill(board, seat(scene, far, names[far], "far"), field, seat(scene, near, names[near], "near"));
  shrinkToFit(field);
  field.scrollTo(scrollLeft, scrollTop);
}

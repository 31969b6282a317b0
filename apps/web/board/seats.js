// Each player's edge of the table: their totals, hand and score area.
import { element } from "../common/dom.js";
import { symbol } from "../common/faces.js";
import { nameOf } from "../common/names.js";
import { isPhone } from "./layout.js";
import { installed, piece } from "./pieces.js";
import { knownCopies, pileApart } from "./piles.js";

/** @import {Side, View} from "../common/types.js" */
/** @import {Scene} from "./board.js" */

const HANDS = { corp: "hq", runner: "grip" };
const SCORE_AREAS = { corp: "scored", runner: "stolen" };

/** @param {Pick<Scene, "library" | "view">} scene @param {Side} side */
export function identityOf({ library, view }, side) {
  return view.zones.play_area.cards.find(
    ({ title }) => library.typeOf(title) === "identity" && library.isCorps(title) === (side === "corp"),
  );
}

/** Which of several reverses is under the viewer's own identity, once that is settled. @param {Scene} scene @param {Side} side */
function chosenReverse(scene, side) {
  const { reverse, side_up } = scene.view[side];
  const faces = scene.library.card(identityOf(scene, side)?.title ?? null)?.faces ?? [];
  return (
    side === scene.view.viewer &&
    scene.view.turn > 0 &&
    !!reverse &&
    !side_up &&
    faces.length > 2 &&
    element("span", { class: "meter" }, `Reverse: side ${reverse}`)
  );
}

/** @param {Scene} scene @param {Side} side */
function meters({ view, before }, side) {
  const player = view[side];
  /** @param {(view: View) => number} read */
  const change = (read) => {
    const amount = before ? read(view) - read(before) : 0;
    return (
      amount !== 0 &&
      element("sup", { class: amount > 0 ? "good" : "error" }, amount > 0 ? `+${amount}` : `−${-amount}`)
    );
  };
  /** @param {string} label @param {string | number} amount @param {string} id @param {(view: View) => number} [read] */
  const meter = (label, amount, id, read) =>
    element(
      "span",
      { class: "gauge", title: label },
      element("span", { class: `meter ${id}` }, symbol(id, label), amount),
      read && change(read),
    );
  /** @param {number | undefined} amount @param {string} label */
  const trouble = (amount, label) =>
    !!amount && element("span", { class: "meter trouble" }, `${amount} ${label}`);
  const points = `${player.points}/${player.points_to_win ?? view.points_to_win}`;
  const cards = `${view.zones[HANDS[side]].count}/${player.hand_size}`;
  return [
    meter("Credits", player.credits, "credit", (each) => each[side].credits),
    meter("Clicks", player.clicks, "click"),
    meter("Agenda points", points, "points", (each) => each[side].points),
    meter("Cards in hand, and the most", cards, "deck", (each) => each.zones[HANDS[side]].count),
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

/** A phone has no room for the backs of cards. @param {Scene} scene @param {Side} side @param {boolean} near */
export function hand(scene, side, near) {
  const held = scene.view.zones[HANDS[side]];
  const known = [...held.cards, ...knownCopies(held)];
  const backs = isPhone() ? 0 : Math.max(0, held.count - known.length);
  return (
    known.length + backs > 0 &&
    element(
      "section",
      {
        class: "hand",
        "aria-label": `Cards in ${nameOf(HANDS[side])}`,
        "data-label": `Known in ${nameOf(HANDS[side])}`,
      },
      known.map((card) => piece(scene, card, side, { twins: held.cards, kind: near ? "" : "slim" })),
      Array.from({ length: backs }, () =>
        piece(scene, { handle: "", title: null }, side, { kind: "unknown" }),
      ),
    )
  );
}

/** @param {Scene} scene @param {Side} side */
export function belongings(scene, side) {
  const agendas = scene.view.zones[SCORE_AREAS[side]].cards;
  const label = nameOf(SCORE_AREAS[side]);
  const apart = [pileApart(scene, "outside", side), pileApart(scene, "removed", side)];
  return [
    apart.some(Boolean) && element("div", { class: "aparts" }, apart),
    agendas.length > 0 &&
      element(
        "section",
        { class: "score", "aria-label": label, "data-label": label },
        agendas.map((card) => installed(scene, card, "corp", "slim")),
      ),
  ];
}

/** On a phone, all but the viewer's own hand is in the field instead. @param {Scene} scene @param {Side} side @param {string} name @param {boolean} near */
export function seat(scene, side, name, near) {
  const acting = scene.view.decision?.kind === "action" && near;
  const classes = [
    "seat",
    near ? "near" : "far",
    side,
    scene.view.active === side && "active",
    acting && "acting",
  ];
  return element(
    "div",
    { class: classes.filter(Boolean).join(" ") },
    element(
      "section",
      { class: "player", "aria-label": nameOf(side) },
      element(
        "h2",
        {},
        element("span", {}, name),
        name !== nameOf(side) && element("small", {}, nameOf(side)),
      ),
      element("div", { class: "meters" }, meters(scene, side), chosenReverse(scene, side)),
    ),
    (near || !isPhone()) && hand(scene, side, near),
    isPhone() ? [] : belongings(scene, side),
  );
}

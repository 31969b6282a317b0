// What has changed between two views, and what the log says that the other player did.
import { nameOf } from "../common/names.js";
import { isBookkeeping } from "./log.js";

/** @import {Card, Side, View} from "../common/types.js" */

const MOST_NEWS = 7;
const DETAIL = /^The \w+ (resolves|encounters|breaks|places|chooses|does not|keeps|moves|begins a trace)/;
const OUTCOME = /^The Runner (suffers|takes \d+ tag)|from the grip\.$|^The trace is/;

/** Ice is taken from the inside out, so that of two facedown pieces the outer is the new one. @param {View} view */
export function cardsIn(view) {
  return [
    ...view.servers.flatMap((server) => [
      ...server.root,
      ...server.ice.toReversed(),
      ...(server.guests ?? []),
    ]),
    ...Object.values(view.zones).flatMap((zone) => zone.cards),
  ];
}

/** A handle's number shifts as other cards come and go. @param {Card} card */
function signature({ handle, ...rest }) {
  return handle.replace(/\d+$/, "") + JSON.stringify({ ...rest, host: !!rest.host, chosen: undefined });
}

/** The handles of those that are new, or not as they were. @param {View | null | undefined} before @param {View} view */
export function changedCards(before, view) {
  const were = cardsIn(before ?? view).map(signature);
  const changed = cardsIn(view).filter((card) => {
    const place = were.indexOf(signature(card));
    return place < 0 || !were.splice(place, 1);
  });
  return new Set(changed.map((card) => card.handle));
}

/** A card by its title, or else by its place. @param {View} view @param {string} handle */
export function nameAt(view, handle) {
  const [place, part, number] = handle.split(".");
  return (
    cardsIn(view).find((card) => card.handle === handle)?.title ??
    (number ? `${nameOf(place)} ${part} ${number}` : "a facedown card")
  );
}

/** In a few words each, with repeats counted, and a player named only as the subject changes. @param {string[]} lines @param {Side} side Whose deeds are news. */
export function newsOf(lines, side) {
  /** @param {string} line */
  const isNews = (line) =>
    OUTCOME.test(line) ||
    (line.startsWith(`The ${nameOf(side)} `) && !isBookkeeping(line) && !DETAIL.test(line));
  /** @type {{who: string, words: string, times: number}[]} */
  const deeds = [];
  for (const line of lines.filter(isNews)) {
    const [, who = "", rest] = /^(?:The (Corp |Runner ))?(.*)/.exec(line) ?? [];
    const words = rest.replace(/^(uses .*?): .*/, "$1").replace(/ at position \d+|the root of |\.$/g, "");
    const last = deeds.at(-1);
    if (last?.who === who && last.words === words) last.times++;
    else deeds.push({ who, words, times: 1 });
  }
  const latest = deeds
    .slice(-MOST_NEWS)
    .map(
      ({ who, words, times }, place, all) =>
        (who === all[place - 1]?.who ? "" : who) + words + (times > 1 ? ` ×${times}` : ""),
    );
  return deeds.length > MOST_NEWS ? ["…", ...latest] : latest;
}

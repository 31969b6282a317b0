// What has changed between two views, and what the log says that the other player did.
import { nameOf } from "../common/names.js";
import { isBookkeeping } from "./log.js";

/** @import {Card, Side, View} from "../common/types.js" */

const MOST_NEWS = 7;
const DETAIL = /^The \w+ (resolves|encounters|breaks|places|chooses|does not|ends the run|keeps|moves)/;
const HARM = /^The Runner (suffers|takes \d+ tag)/;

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

/** In a few words each, with repeats counted. @param {string[]} lines @param {Side} side Who did it. */
export function newsOf(lines, side) {
  const subject = `The ${nameOf(side)} `;
  /** @type {{words: string, times: number}[]} */
  const deeds = [];
  for (const line of lines) {
    if (!HARM.test(line) && (!line.startsWith(subject) || isBookkeeping(line) || DETAIL.test(line))) continue;
    const words = line
      .replace(subject, "")
      .replace(/^(uses .*?): .*/, "$1")
      .replace(/ at position \d+|the root of |\.$/g, "")
      .replace(/^The/, "the");
    const last = deeds.at(-1);
    if (last?.words === words) last.times++;
    else deeds.push({ words, times: 1 });
  }
  const latest = deeds
    .slice(-MOST_NEWS)
    .map(({ words, times }) => (times > 1 ? `${words} ×${times}` : words));
  return deeds.length > MOST_NEWS ? ["…", ...latest] : latest;
}

// When a draft's only card is renamed, its tests and its own rules follow.

/** The title that each draft's tests use. @type {Map<string, string>} */
const titles = new Map();

/**
 * A title that the draft already uses for some other card is waited out, since that may only be on the way
 * to the one that is meant, and the two could not be told apart again.
 * @param {import("./documents.js").Documents} documents @param {string} name @param {{title: string}[]} cards
 */
export function followRenaming(documents, name, cards) {
  if (cards.length !== 1) return;
  const text = documents.of(name).getValue();
  const [old, quoted] = [titles.get(name), JSON.stringify(cards[0].title)];
  const spellings = old ? [old, old.split(": ")[0]].map((each) => JSON.stringify(each)) : [];
  const stale =
    old === cards[0].title ? [] : spellings.filter((each) => each !== quoted && text.includes(each));
  if (stale.length && text.split(quoted).length > 2) return;
  titles.set(name, cards[0].title);
  documents.rewrite(
    name,
    stale.reduce((renamed, each) => renamed.replaceAll(each, () => quoted), text),
  );
}

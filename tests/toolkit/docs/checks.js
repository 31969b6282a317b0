// @ts-check
// Opens the sites that browser.sh has made in a frame, and writes what is wrong with them.
"use strict";

/** @type {string[]} */
const failures = [];
const PHONE = 360;

/**
 * @param {string} what
 * @param {unknown} actual
 * @param {unknown} expected
 */
function check(what, actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) failures.push(`${what}: wanted ${wanted}, got ${got}`);
}

/**
 * @param {string} path
 * @returns {Promise<Document>}
 */
function visit(path, width = 1200) {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { src: path, width, height: 800 });
  document.body.append(frame);
  return new Promise((resolve) => {
    frame.onload = () => resolve(/** @type {Document} */ (frame.contentDocument));
  });
}

/**
 * The text of each element that is on show.
 * @param {Document} page
 * @param {string} selector
 */
const shown = (page, selector) =>
  [...page.querySelectorAll(selector)].filter((e) => e.checkVisibility()).map((e) => e.textContent);

/**
 * The pages that the index's tiles lead to.
 * @param {Document} page
 */
const tiles = (page) =>
  [...page.querySelectorAll(".tile")].map((tile) => /([\w-]+)\.html$/.exec(tile.getAttribute("href") ?? "")?.[1]);

async function checkSearch() {
  const [doorman, awning, mo, stand] = ["cafe-doorman", "loose-awning", "mo-two-faced-barker", "noodle-stand"];
  const page = await visit("market/index.html");
  const form = /** @type {HTMLFormElement} */ (page.querySelector("form"));
  /** @type {[Record<string, string>, string[]][]} */
  const cases = [
    [{}, [doorman, awning, mo, stand]],
    [{ q: "CAFE" }, [doorman]],
    [{ q: "dawn late" }, [stand]],
    [{ q: '"gain 1 credit"' }, [mo]], // On its reverse.
    [{ q: "(" }, [doorman]],
    [{ side: "runner" }, [mo]],
    [{ faction: "hawkers" }, [doorman, stand]],
    [{ faction: "hawkers", type: "ice" }, [doorman]],
    [{ subtype: "ambush" }, [awning]],
    [{ set: "night-market", mechanic: "bribe" }, [doorman]],
    [{ word: "bribe", format: "standard" }, [doorman]],
    [{ word: "flip" }, [mo]],
    [{ q: "noodle", side: "runner" }, []],
  ];
  for (const [fields, titles] of cases) {
    form.reset();
    for (const [name, value] of Object.entries(fields)) {
      form[name].value = value;
      form[name].dispatchEvent(new Event("input", { bubbles: true }));
    }
    check(JSON.stringify(fields), tiles(page), titles);
  }
  check("the tally", shown(page, "output"), ["No card matches"]);
  check("the address", page.location.hash, "#q=noodle&side=runner");
  check("a link", tiles(await visit("market/index.html#type=asset")), [stand]);
}

async function checkSheets() {
  const page = await visit("market/print.html");
  /** @param {string} selector */
  const millimetres = (selector) => {
    const { width, height } = page.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
    return [width, height].map((pixels) => Math.round((pixels / 96) * 254) / 10);
  };
  check("the size of nine cards", millimetres(".sheet > svg"), [3 * 63, 3 * 88]);
  check("a sheet's size", millimetres(".sheet"), [210, 297]);
  check("the reverse", shown(page, ".reverse .text"), [
    "When your turn begins, gain 1 credit and flip your identity.",
  ]);
  const art = new Image();
  art.src = `market/${page.querySelector("image")?.getAttribute("href")}`;
  check("the art", await art.decode().then(() => art.naturalWidth), 24);
  check("a needless warning", shown(page, "#overflows"), []);
}

/**
 * The titles of the cards on which the browser's own letters run past the room that was left for them.
 * @param {Document} page
 */
function overrun(page) {
  const runsOver = (/** @type {Element} */ text) => {
    const { x, width } = /** @type {SVGGraphicsElement} */ (text).getBBox();
    const next = text.nextElementSibling;
    const sameRow = next?.tagName === "use" && Number(next.getAttribute("y")) < Number(text.getAttribute("y"));
    return x + width > (sameRow ? Number(next.getAttribute("x")) + 3 : 585);
  };
  return [...page.querySelectorAll(".card")]
    .filter((card) => [...card.querySelectorAll(":is(.text, .title) text")].some(runsOver))
    .map((card) => card.querySelector(".title")?.textContent);
}

async function checkOverflow() {
  const page = await visit("odd/print.html");
  check("flagged", shown(page, ".card:has(.overflow) .title"), ["Endless Story"]);
  check("the warning", shown(page, "#overflows")[0]?.endsWith(": Endless Story."), true);
  check("odd cards overrun", overrun(page), []);
  check("built-in cards overrun", overrun(await visit("all/print/system-gateway.html")), []);
}

async function checkHostileText() {
  // @ts-expect-error: browser.sh declares it.
  for (const path of HOSTILE_PAGES) {
    const page = await visit(path, PHONE);
    check(`markup in ${path}`, page.querySelectorAll("img, script:not([src])").length, 0);
    check(`the title of ${path}`, page.title.endsWith("</title><img src=x onerror=alert(1)>"), true);
    check(`${path} scrolls sideways`, page.documentElement.scrollWidth > PHONE, false);
  }
  const page = await visit("odd/mechanics/fizz.html");
  check("a reminder", shown(page, ".panel"), ["</p>&lt;%s%n."]);
}

(async () => {
  for (const step of [checkSearch, checkSheets, checkOverflow, checkHostileText])
    await step().catch((error) => failures.push(`${step.name}: ${error}`));
  const report = document.createElement("pre");
  report.textContent = failures.join("\n") || "All is well.";
  document.body.append(report);
})();

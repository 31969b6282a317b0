// Taking work out: the set itself, or its cards as images and data.
import { fileOf, send } from "../common/api.js";
import {
  announce,
  button,
  byId,
  download,
  element,
  field,
  option,
  showAlarm,
  showDialog,
  valueOf,
} from "../common/dom.js";
import { askToKeep } from "../common/stored.js";
import { pictureFor } from "./art.js";
import { MANIFEST, slugOf } from "./drafts.js";

/** @import {Drafts} from "./drafts.js" */

const FORMATS = {
  png: "An image of each card",
  pdf: "Sheets to print (PDF)",
  tts: "Tabletop Simulator",
  nrdb: "NetrunnerDB's card data",
};

/** @param {Drafts} drafts */
function setName(drafts) {
  return slugOf(/^set "(.*?)"/m.exec(drafts.get(MANIFEST)?.text ?? "")?.[1] ?? "set");
}

/** The drafts with each card's picture, by its title. @param {Drafts} drafts @param {string} [first] */
export async function withArt(drafts, first) {
  const message = drafts.message(first);
  /** @type {import("./results.js").Check} */
  const { contents = [] } = await send("workbench", { type: "check", drafts: message });
  const pictured = contents.map((card) => [card.title, pictureFor(drafts, card)?.url]);
  return { ...message, art: Object.fromEntries(pictured) };
}

/** @param {Drafts} drafts */
export async function downloadSet(drafts) {
  const art = Object.fromEntries(drafts.pictures.map(({ name, url }) => [name, url]));
  /** @type {{url: string}} */
  const { url } = await send("workbench", { type: "archive", drafts: { ...drafts.message(), art } });
  download(`${setName(drafts)}.zip`, fileOf(url));
}

/** @param {Drafts} drafts @param {import("./drafts.js").Keeping} keeping */
export async function showKeeping(drafts, keeping) {
  const causes = {
    saved: "",
    full: "its storage is full",
    refused: "it does not let this page store anything",
  };
  showAlarm(
    "drafts",
    causes[keeping] && `This browser is not saving your drafts: ${causes[keeping]}.`,
    button("Download the set", () => downloadSet(drafts).catch(announce), { id: "rescue" }),
  );
  if (keeping === "saved") byId("unpromised").hidden = await askToKeep();
}

/** @param {Drafts} drafts */
async function exportSet(drafts) {
  const format = valueOf("format");
  const choices = {
    bleed: valueOf("bleed") === "yes",
    paper: valueOf("paper"),
    image_url: valueOf("image-url"),
  };
  /** @type {{url: string, unfit: string[]}} */
  const { url, unfit } = await send("workbench", {
    type: "export",
    format,
    ...choices,
    drafts: await withArt(drafts),
  });
  download(`${setName(drafts)}${format === "pdf" ? ".pdf" : `_${format}.zip`}`, fileOf(url));
  if (unfit.length) announce(`Even in the smallest type, there is too much text on: ${unfit.join("; ")}.`);
}

/** @param {Drafts} drafts */
export function showExports(drafts) {
  const choices = {
    png: field(
      "Edges",
      element(
        "select",
        { id: "bleed" },
        option("no", "At the card's own size"),
        option("yes", "With 3 mm more, for a printer to trim"),
      ),
    ),
    pdf: field("Paper", element("select", { id: "paper" }, option("a4", "A4"), option("letter", "Letter"))),
    tts: field(
      "Where you will put its images: a web address, or file:/// and a folder",
      element("input", {
        id: "image-url",
        type: "url",
        required: true,
        placeholder: "https://example.org/my-set/",
      }),
    ),
  };
  const suit = () => {
    for (const [name, choice] of Object.entries(choices)) {
      choice.hidden = name !== format.value;
      choice.lastElementChild?.toggleAttribute("disabled", choice.hidden);
    }
  };
  const format = element(
    "select",
    { id: "format", onchange: suit },
    Object.entries(FORMATS).map(([value, label]) => option(value, label)),
  );
  const go = element("button", { id: "make", class: "primary" }, "Download");
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    Object.assign(go, { disabled: true, textContent: "Drawing the cards…" });
    await exportSet(drafts).catch(announce);
    Object.assign(go, { disabled: false, textContent: "Download" });
  };
  suit();
  showDialog(
    "Images and printing",
    element("form", { onsubmit }, field("What to make", format), Object.values(choices), go),
  );
}

// A moment of a game, as the start of a test.
import { Drafts } from "../workbench/drafts.js";
import { announce, button, element, showDialog } from "./dom.js";
import { remember } from "./memory.js";

/** @param {string} test */
async function addToWorkbench(test) {
  const drafts = new Drafts(() => {}, announce);
  await drafts.load();
  const name = drafts.add("moment", test);
  drafts.close();
  remember("draft", name);
  announce(`It is in the workbench, as ${name}.`);
}

/** The clipboard is only offered to secure pages, so the text is selected too. @param {string} test */
export function showMoment(test) {
  const text = element(
    "textarea",
    { id: "moment", rows: 16, cols: 90, readonly: true, "aria-label": "The test" },
    test,
  );
  const said = element("p", { class: "quiet" }, "Copy this into a card's file, and give it steps.");
  showDialog(
    "This moment as a test",
    text,
    said,
    button("Add it to the workbench", () => addToWorkbench(test).catch(announce), { id: "keep-moment" }),
  );
  text.select();
  navigator.clipboard?.writeText(test).then(
    () => (said.textContent = "It is on the clipboard. Paste it into a card's file, and give it steps."),
    () => {},
  );
}

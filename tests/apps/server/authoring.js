// The workbench, as an author uses it.
import fs from "node:fs";
import path from "node:path";
import { IS_FIREFOX, openWindow } from "./browsing.js";
import { scratch } from "./support.js";

export async function openWorkbench(t, browser, server) {
  const page = await openWindow(t, browser, server);
  await page.goto("workbench.html");
  await page.waitForSelector("body[data-checked]");
  return page;
}

export async function startFromForm(page, title, type, stats = {}, subtypes = undefined) {
  await page.click("#new");
  await page.fill("#title", title);
  await page.selectOption("#type", type);
  for (const [stat, value] of Object.entries(stats)) await page.fill(`#stat-${stat}`, value);
  if (subtypes !== undefined) await page.fill("#subtypes", subtypes);
  await page.click("#create");
  await page.locator(".shown .title").getByText(title).waitFor();
}

export async function typeOver(page, words, typed) {
  await page.evaluate((sought) => {
    const editor = document.querySelector(".CodeMirror").CodeMirror;
    const at = editor.getValue().indexOf(sought);
    editor.focus();
    editor.setSelection(editor.posFromIndex(at), editor.posFromIndex(at + sought.length));
  }, words);
  await page.keyboard.type(typed);
}

export async function openTable(page, selector) {
  const [table] = await Promise.all([page.context().waitForEvent("page"), page.click(selector)]);
  await table.waitForSelector("body[data-stamp]");
  return table;
}

export function sourceOf(page) {
  return page.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
}

/** Firefox tells its driver of no file chooser and no download, so there the page's own click is caught. */
async function catchClick(page, selector, tag) {
  await page.evaluate((name) => {
    document.querySelector(".caught")?.remove();
    Object.getPrototypeOf(document.createElement(name)).click = function () {
      document.body.append(Object.assign(this, { className: "caught", hidden: true }));
    };
  }, tag);
  await page.click(selector);
  return page.waitForSelector(".caught", { state: "attached" });
}

async function downloadInFirefox(page, selector) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.lastBlob = blob));
  });
  const file = path.join(scratch(), await (await catchClick(page, selector, "a")).getAttribute("download"));
  const letters = await page.evaluate(async () =>
    new Uint8Array(await window.lastBlob.arrayBuffer()).toBase64(),
  );
  fs.writeFileSync(file, letters, "base64");
  return file;
}

export async function pickFiles(page, selector, files) {
  if (IS_FIREFOX) return (await catchClick(page, selector, "input")).setInputFiles(files);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(selector)]);
  await chooser.setFiles(files);
}

/** Gives the path of the file. */
export async function downloadBy(page, selector) {
  if (IS_FIREFOX) return downloadInFirefox(page, selector);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const file = path.join(scratch(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

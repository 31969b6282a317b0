// The workbench, as an author uses it.
import path from "node:path";
import { openWindow } from "./browsing.js";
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

export async function pickFiles(page, selector, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(selector)]);
  await chooser.setFiles(files);
}

/** Gives the path of the file. */
export async function downloadBy(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const file = path.join(scratch(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

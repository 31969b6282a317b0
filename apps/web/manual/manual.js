// The manual: the page of docs/ that is named after the `?`. Those are our own, and are built in.
import { byId, element, fill } from "../common/dom.js";
import "../common/host.js"; // On the static site, it sees to working offline.

const name = /^\?([a-z-]+)$/.exec(location.search)?.[1] ?? "adding-a-card";
const response = await fetch(`docs/${name}.md`);
const page = element("template");
page.innerHTML = marked.parse(response.ok ? await response.text() : "The manual has no such page.");

// Pictures and source files are not served.
for (const image of page.content.querySelectorAll("img")) image.remove();
for (const link of page.content.querySelectorAll("a[href]")) {
  const [, other, part = ""] = /^(?:([a-z-]+)\.md)?(#.*)?$/.exec(link.getAttribute("href") ?? "") ?? [];
  if (other || part) link.setAttribute("href", `?${other ?? name}${part}`);
  else link.replaceWith(...link.childNodes);
}
fill(byId("manual"), page.content);
document.getElementById(location.hash.slice(1))?.scrollIntoView();

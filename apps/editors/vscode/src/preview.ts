// The cards of the file that is being edited, beside it. The page runs no script.
import * as vscode from "vscode";
import type { Contents, Server } from "./server";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const STYLE = `section { display: flex; flex-wrap: wrap; align-items: start; gap: 1em; margin: 1em 0; --card-width: min(320px, 100%); }
section p { flex: 1 1 14em; margin: 0; white-space: pre-line; }
.stale { opacity: .45; }`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${String(letter.charCodeAt(0))};`);
}

/** A preview may load nothing, so a face's art goes inside it. */
async function withArt(face: string): Promise<string> {
  const uri = /<image [^>]*href="(file:[^"]*)"/.exec(face)?.[1];
  if (!uri) return face;
  const image = Buffer.from(await vscode.workspace.fs.readFile(vscode.Uri.parse(uri)));
  return face.replace(`"${uri}"`, `"data:image/png;base64,${image.toString("base64")}"`);
}

async function draw({ symbols, style, cards }: Contents): Promise<string> {
  const sections = cards.map(async ({ faces, english }) => {
    const drawn = await Promise.all(faces.map(withArt));
    return `<section>${drawn.join("")}<p>${escaped(english)}</p></section>`;
  });
  const shown = (await Promise.all(sections)).join("") || "<p>This file has no card.</p>";
  return `<style>${style}${STYLE}</style>${symbols}${shown}`;
}

export class Preview {
  private panel?: vscode.WebviewPanel;
  private document?: vscode.TextDocument;
  private lastGood = "";

  constructor(private readonly server: Server) {}

  async open(document: vscode.TextDocument): Promise<void> {
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel?.reveal(undefined, true);
    this.panel ??= vscode.window.createWebviewPanel("icewright.preview", "Cards", place, {
      localResourceRoots: [],
    });
    this.panel.onDidDispose(() => (this.panel = undefined));
    await this.show(document);
  }

  /** While there are errors, the cards stay as they last were, dimmed. */
  async show(document = this.document): Promise<void> {
    if (document !== this.document) this.lastGood = "";
    this.document = document;
    const contents = this.panel && document ? await this.server.contentsOf(document) : null;
    const drawn = contents && (await draw(contents));
    if (document !== this.document || !this.panel) return;
    this.lastGood = drawn ?? this.lastGood;
    const body =
      drawn ?? `<p>The set has errors: see the Problems panel.</p><div class="stale">${this.lastGood}</div>`;
    this.panel.webview.html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${body}`;
  }
}

// The language server, and the one request that is Icewright's own.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { chosenPath, programWith } from "./program";

export interface Contents {
  symbols: string;
  style: string;
  cards: { title: string; english: string; faces: string[] }[];
  tests: { name: string; line: number }[];
}

// Not the old versions that a diff shows, which would clash with the files themselves.
const SELECTOR = ["file", "untitled"].map((scheme) => ({ language: "icewright", scheme }));

export function isCardFile(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

async function offerSettings(): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    chosenPath()
      ? `Could not start "${chosenPath()} lsp". Clear icewright.path to use the extension's own program.`
      : "Could not start Icewright's language server. The Output panel has the cause.",
    "Open Settings",
  );
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", "icewright.path");
}

export class Server {
  private client?: LanguageClient;
  private started = Promise.resolve();

  constructor(private readonly context: vscode.ExtensionContext) {}

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.dispose();
    this.client = undefined;
  }

  restart(): Promise<void> {
    this.started = this.started.then(async () => {
      await this.stop();
      const program = programWith(this.context, "lsp", "--stdio");
      this.client = new LanguageClient("icewright", "Icewright", program, { documentSelector: SELECTOR });
      await this.client.start().catch(() => void offerSettings());
    });
    return this.started;
  }

  /** Null while its set has errors. */
  async contentsOf(document: vscode.TextDocument): Promise<Contents | null> {
    await this.started;
    const textDocument = { uri: document.uri.toString() };
    const asked = this.client?.sendRequest<Contents | null>("icewright/contents", { textDocument });
    return (await asked?.catch(() => null)) ?? null;
  }
}

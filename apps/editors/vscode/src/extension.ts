// The language server does all but the highlighting. This starts it, and shows what it knows.
import * as vscode from "vscode";
import { Preview } from "./preview";
import { isCardFile, Server } from "./server";
import { Testing } from "./testing";

const PAUSE_MILLISECONDS = 250; // In the typing, after which the cards are drawn again.

let server: Server | undefined;

export async function deactivate(): Promise<void> {
  await server?.stop();
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const started = (server = new Server(context));
  const preview = new Preview(started);
  const testing = new Testing(context, started);
  let timer: NodeJS.Timeout | undefined;

  function catchUp(document = vscode.window.activeTextEditor?.document): void {
    if (!document || !isCardFile(document)) return;
    const isActive = document === vscode.window.activeTextEditor?.document;
    clearTimeout(timer);
    timer = setTimeout(() => {
      void preview.show(isActive ? document : undefined);
      void testing.list(document);
    }, PAUSE_MILLISECONDS);
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("icewright.restart", () => started.restart()),
    vscode.commands.registerTextEditorCommand(
      "icewright.preview",
      ({ document }) => void preview.open(document),
    ),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("icewright.path")) await started.restart();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      catchUp(document);
    }),
    vscode.window.onDidChangeActiveTextEditor(() => {
      catchUp();
    }),
  );
  await started.restart();
  catchUp();
}

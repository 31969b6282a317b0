// Starts `icewright lsp`, which does all but the highlighting.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

async function offerSettings(command: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    `Could not start "${command} lsp". Put icewright on your PATH, or set icewright.path.`,
    "Open Settings",
  );
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", "icewright.path");
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {

  async function restart(): Promise<void> {
    await deactivate();
    const command = vscode.workspace.getConfiguration("icewright").get("path", "icewright");
    client = new LanguageClient(
      "icewright",
      "Icewright",
      { command, args: ["lsp", "--stdio"] },
      // Not the old versions that a diff shows, which would clash with the files themselves.
      { documentSelector: ["file", "untitled"].map((scheme) => ({ language: "icewright", scheme })) },
    );
    await client.start().catch(() => void offerSettings(command));
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("icewright.restart", restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("icewright.path")) await restart();
    }),
  );
  await restart();
}

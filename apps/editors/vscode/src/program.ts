// The `icewright` that the extension runs: its own, unless the user names another.
import * as vscode from "vscode";

export interface Program {
  command: string;
  args: string[];
  options: { env: NodeJS.ProcessEnv };
}

export function chosenPath(): string {
  return vscode.workspace.getConfiguration("icewright").get("path", "");
}

/** The editor's own executable is Node.js too, when it is told to be. */
export function programWith(context: vscode.ExtensionContext, ...words: string[]): Program {
  if (chosenPath()) return { command: chosenPath(), args: words, options: { env: process.env } };
  return {
    command: process.execPath,
    args: [context.asAbsolutePath("dist/program/icewright.mjs"), ...words],
    options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } },
  };
}

// Cards' tests in the editor's own test explorer. `icewright test` runs them, a file at a time.
import { execFile } from "node:child_process";
import path from "node:path";
import * as vscode from "vscode";
import { programWith } from "./program";
import type { Server } from "./server";

interface Outcome {
  /** Missing if the cards did not compile. */
  passed?: number;
  failures?: { line: number; test: string; expected: string; actual: string }[];
  /** What the command said, in words. */
  said: string;
}

function runFile(context: vscode.ExtensionContext, uri: vscode.Uri, signal: AbortSignal): Promise<Outcome> {
  const { command, args, options } = programWith(context, "test", "--json", "--", path.basename(uri.fsPath));
  return new Promise((resolve) =>
    execFile(
      command,
      args,
      { ...options, cwd: path.dirname(uri.fsPath), signal, maxBuffer: 1 << 28 },
      (error, json, said) => {
        const finished = json && !signal.aborted;
        resolve({ ...(finished ? (JSON.parse(json) as object) : {}), said: said || (error?.message ?? "") });
      },
    ),
  );
}

function testsOf(file: vscode.TestItem): vscode.TestItem[] {
  return [...file.children].map(([, test]) => test);
}

function report(run: vscode.TestRun, test: vscode.TestItem, { passed, failures, said }: Outcome): void {
  const failure = failures?.find((each) => each.test === test.label);
  const message = new vscode.TestMessage(
    failure ? `Expected ${failure.expected}, but ${failure.actual}` : said,
  );
  if (failure && test.uri)
    message.location = new vscode.Location(test.uri, new vscode.Position(failure.line - 1, 0));
  if (passed === undefined) run.errored(test, message);
  else if (failure) run.failed(test, message);
  else run.passed(test);
}

export class Testing {
  private readonly controller = vscode.tests.createTestController("icewright", "Icewright");

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.card");
    watcher.onDidCreate((uri) => this.fileItem(uri));
    watcher.onDidDelete((uri) => {
      this.controller.items.delete(uri.toString());
    });
    this.controller.resolveHandler = (item) => (item ? this.load(item) : this.findFiles());
    this.controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, this.run.bind(this), true);
    context.subscriptions.push(this.controller, watcher);
  }

  private fileItem(uri: vscode.Uri): vscode.TestItem {
    const known = this.controller.items.get(uri.toString());
    const item =
      known ?? this.controller.createTestItem(uri.toString(), vscode.workspace.asRelativePath(uri), uri);
    item.canResolveChildren = true;
    if (!known) this.controller.items.add(item);
    return item;
  }

  private async findFiles(): Promise<void> {
    for (const uri of await vscode.workspace.findFiles("**/*.card")) this.fileItem(uri);
  }

  private async load({ uri }: vscode.TestItem): Promise<void> {
    if (uri) await this.list(await vscode.workspace.openTextDocument(uri));
  }

  /** While there are errors, the tests stay as they were. */
  async list(document: vscode.TextDocument): Promise<void> {
    const contents = document.isUntitled ? null : await this.server.contentsOf(document);
    if (!contents) return;
    const tests = contents.tests.map(({ name, line }) =>
      Object.assign(this.controller.createTestItem(name, name, document.uri), {
        range: new vscode.Range(line, 0, line, 0),
      }),
    );
    this.fileItem(document.uri).children.replace(tests);
  }

  private async run(
    { include, exclude = [] }: vscode.TestRunRequest,
    cancel: vscode.CancellationToken,
  ): Promise<void> {
    if (!include) await this.findFiles();
    const asked = include ?? [...this.controller.items].map(([, file]) => file);
    const run = this.controller.createTestRun(new vscode.TestRunRequest(include, exclude));
    const stopping = new AbortController();
    cancel.onCancellationRequested(() => {
      stopping.abort();
    });
    for (const file of new Set(asked.map((item) => item.parent ?? item))) {
      const isIn = (items: readonly vscode.TestItem[], test: vscode.TestItem): boolean =>
        items.some((item) => item === file || (item.id === test.id && item.uri?.path === file.uri?.path));
      if (!file.uri || stopping.signal.aborted || exclude.includes(file)) continue;
      await this.load(file);
      const tests = testsOf(file).filter((test) => isIn(asked, test) && !isIn(exclude, test));
      const outcome = await runFile(this.context, file.uri, stopping.signal);
      if (cancel.isCancellationRequested) break;
      run.appendOutput(outcome.said.replaceAll("\n", "\r\n"));
      for (const test of tests.length || outcome.passed !== undefined ? tests : [file])
        report(run, test, outcome);
    }
    run.end();
  }
}

// The parts of CodeMirror that the workbench loads.
import "codemirror/addon/edit/closebrackets";
import "codemirror/addon/edit/matchbrackets";
import "codemirror/addon/hint/show-hint";

// And what the manual uses of Marked.
declare global {
  const marked: { parse(markdown: string): string };
}

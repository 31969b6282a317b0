// A card's art.

const WIDEST = 744; // A card's picture at 300 dots an inch, and small enough for a set of them to send.

/** @param {Blob} file @returns {Promise<string>} A JPEG, as a data URL. */
export async function scaleImage(file) {
  const image = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error("That is not an image that this browser can read.")),
  );
  const scale = Math.min(1, WIDEST / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

/** Names the file in the card's source, so that the set has its art when it is downloaded. @param {CodeMirror.Editor} editor @param {number} line The card's first, from 1. @param {string} file */
export function nameArt(editor, line, file) {
  const text = editor.getValue();
  const start = editor.indexFromPos(CodeMirror.Pos(line - 1, 0));
  const opening = start + (/^(?:"(?:[^"\\]|\\.)*"|[^{"])*\{/.exec(text.slice(start))?.[0].length ?? 0);
  const named = /\bart: "[^"]*"/.exec(text.slice(opening).split(/^\}/m)[0]);
  const from = opening + (named?.index ?? 0);
  const field = `art: "art/${file}"`;
  editor.replaceRange(
    named ? field : `\n  ${field}${text[opening] === "\n" ? "" : "\n"}`,
    editor.posFromIndex(from),
    editor.posFromIndex(from + (named?.[0].length ?? 0)),
  );
}

// Talking to the server. docs/server.md describes the messages.

/** The server said no. `code` is its `error`. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Throws a Refusal, or whatever `fetch` does if the server cannot be reached.
 * @template Reply
 * @param {"lobby" | "seat" | "replay" | "text" | "workbench"} route
 * @param {{type: string} & Record<string, unknown>} message
 * @param {{token?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<Reply>}
 */
export async function send(route, message, { token, signal } = {}) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
    },
    body: JSON.stringify(message),
    signal,
  });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.error, reply.message);
  return reply;
}

/** A file's text, which the server decodes as every command does. @param {Blob} file */
export async function readText(file) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.addEventListener("load", resolve);
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
  /** @type {{text: string}} */
  const { text } = await send("text", { type: "decode", url: reader.result });
  return text;
}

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
 * @param {"lobby" | "seat" | "replay" | "set" | "text" | "workbench"} route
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

/** Files travel as data URLs. @param {Blob} file @returns {Promise<string>} */
export function urlOf(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/** @param {string} url */
export function fileOf(url) {
  const letters = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Blob([bytes], { type: url.slice("data:".length, url.indexOf(";")) });
}

/** A file's text, which the server decodes as every command does. @param {Blob} file */
export async function readText(file) {
  /** @type {{text: string}} */
  const { text } = await send("text", { type: "decode", url: await urlOf(file) });
  return text;
}

// Talking to the server. docs/server.md describes the messages.
import { post } from "./host.js";

/** The server said no. `code` is its `error`. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** No answer came from the server, so it may or may not have got the message. */
export class Silence extends Error {}

/** @typedef {"lobby" | "seat" | "replay" | "set" | "text" | "workbench"} Route */
/** @typedef {{type: string} & Record<string, unknown>} Message */
/** @typedef {{token?: string, signal?: AbortSignal, seconds?: number}} Sending With `seconds`, it gives up after so many. */

const TRIES = 4;
const PAUSE_MILLISECONDS = 1000;

/**
 * Throws a Refusal or a Silence.
 * @template Reply
 * @param {Route} route @param {Message} message @param {Sending} [options]
 * @returns {Promise<Reply>}
 */
export async function send(route, message, options = {}) {
  const reply = await post(route, message, options).catch(({ cause }) => {
    throw new Silence(`The server cannot be reached${typeof cause === "string" ? `: ${cause}` : ""}.`);
  });
  if (typeof reply.error === "string") throw new Refusal(reply.error, reply.message);
  return reply;
}

export function pause() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}

/**
 * For a message that does no harm by arriving twice. Each try is given longer, in case the line is only slow.
 * @template Reply
 * @param {Route} route @param {Message} message @param {Sending & {onSilence?: (silence: Silence) => void}} [options]
 * @returns {Promise<Reply>}
 */
export async function persist(route, message, { onSilence, seconds = 6, ...options } = {}) {
  for (let tries = 1; ; tries++) {
    try {
      return await send(route, message, { ...options, seconds: seconds * tries });
    } catch (error) {
      if (!(error instanceof Silence) || tries === TRIES) throw error;
      onSilence?.(error);
      await pause();
    }
  }
}

/** As many random digits as a token has. */
export function randomKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token after the `#`, without whatever a chat program has stuck on its end. Empty if it is not whole. */
export function tokenInAddress() {
  return /^#([\da-f]{32})(?![\da-z])/i.exec(location.hash)?.[1].toLowerCase() ?? "";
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

// Who answers the pages: here, the server. The static site has a worker instead, in a file of this name.

/** Whether other machines can reach the same games. @type {boolean} */
export const IS_SERVED = true;

/**
 * Gives the answer or the refusal, and throws if there is neither.
 * @param {import("./api.js").Route} route @param {import("./api.js").Message} message @param {import("./api.js").Sending} options
 * @returns {Promise<any>}
 */
export async function post(route, message, { token, signal, seconds }) {
  const patience = new AbortController();
  const timer = seconds && setTimeout(() => patience.abort(), seconds * 1000);
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: JSON.stringify(message),
      signal: signal ? AbortSignal.any([signal, patience.signal]) : patience.signal,
    });
    // A proxy in trouble answers with a page of its own.
    const reply = await response.json().catch(() => undefined);
    if (response.ok ? reply : typeof reply?.error === "string" && reply.message) return reply;
    throw new Error("There was no answer.", { cause: !response.ok && `a proxy says ${response.status}` });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} address */
export function goToTable(address) {
  location.href = address;
}

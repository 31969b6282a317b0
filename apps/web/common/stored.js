// The browser's own storage, for what would be a loss.

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** Whether the browser has promised not to clear it by itself. Only a secure page can ask. */
export async function isKept() {
  return !!(await navigator.storage?.persisted().catch(() => false));
}

/** @type {Promise<boolean> | undefined} */
let promised;

/** Some browsers put this to the user, so it waits until there is something to keep. */
export function askToKeep() {
  return (promised ??= Promise.resolve(navigator.storage?.persist() ?? false).catch(() => false));
}

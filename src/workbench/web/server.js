// Requests to the server. Addresses are relative, so they carry the token.

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {?Response} response null if the server was not reached
   */
  constructor(message, response) {
    super(message);
    this.response = response;
  }
}

const RETRY_MILLISECONDS = 2000;
const GONE = "The server cannot be reached. Your edits are kept in this browser.";
const RESTARTED = "The server was restarted. Open the new address that it printed: your work " +
    "will be there.";

// It sends a "change" event when its `trouble` changes.
export const connection = Object.assign(new EventTarget(), {trouble: ""});
let retryTimer = 0;

/** @param {string} trouble */
function report(trouble) {
  clearTimeout(retryTimer);
  if (trouble === GONE)
    retryTimer = setTimeout(() => send("GET", "jobs").catch(() => {}), RETRY_MILLISECONDS);
  if (trouble === connection.trouble)
    return;
  connection.trouble = trouble;
  connection.dispatchEvent(new Event("change"));
}

/**
 * @param {string} method
 * @param {string} route
 * @param {Record<string, string|number>} query
 * @param {RequestInit} more
 */
export async function send(method, route, query = {}, more = {}) {
  const words = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, `${value}`]));
  const response = await fetch(`api/${route}?${words}`, {method, ...more}).catch(() => null);
  report(!response ? GONE : response.status === 403 ? RESTARTED : "");
  if (!response || connection.trouble)
    throw new Refusal(connection.trouble, null);
  if (!response.ok)
    throw new Refusal((await response.json()).error, response);
  return response;
}

/**
 * Resolves to the reply's JSON, or to null for a job that is gone.
 * @param {string} method
 * @param {string} route
 * @param {Record<string, string|number>} query
 * @param {unknown} [json]
 */
export async function ask(method, route, query = {}, json = undefined) {
  const response = await send(method, route, query, {body: JSON.stringify(json)});
  return response.status === 204 ? null : response.json();
}

/** @param {unknown} error */
export const messageOf = (error) => error instanceof Error ? error.message : String(error);

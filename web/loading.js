// @ts-check
// Loading, failing readably, and staying up to date: what both pages need before their Rust can run.

/** @param {string} id @returns {HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Covers the page with a message. @param {string} message @returns {void} */
export function fail(message) {
  element("status").textContent = message;
  element("progress").hidden = true;
  element("ways-on").hidden = false;
  element("curtain").hidden = false;
}

/** @param {string} details @returns {void} */
export function panicked(details) {
  console.error(details);
  fail(`Recess hit a bug and had to stop. Your last save is safe. (${details})`);
}

/** Fetches a module, moving the progress bar as it arrives. @param {URL} address @returns {Promise<Response>} */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

/** Runs `start` behind the curtain, and lifts it. @param {() => Promise<void>} start @returns {Promise<void>} */
export async function load(start) {
  try {
    await start();
    if (element("ways-on").hidden) element("curtain").hidden = true;
  } catch (error) {
    console.error(error);
    const tooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    const cause = tooOld ? "this browser is too old to run its WebAssembly" : error instanceof Error ? error.message : error;
    if (element("ways-on").hidden) fail(`Recess could not start: ${cause}.`);
  }
}

/** Calls `save` whenever the page may be about to go. @param {() => void} save @returns {void} */
export function onLeaving(save) {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

/**
 * Installs the offline copy, where the browser allows one. A new release takes over only while `isBetweenRounds`.
 * @param {() => boolean} isBetweenRounds
 * @returns {Promise<void>}
 */
export async function keepOfflineCopy(isBetweenRounds) {
  const registration = await navigator.serviceWorker?.register(new URL("../../sw.js", import.meta.url)).catch(() => {});
  if (!registration) return;
  let asked = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => asked && location.reload());
  const offerUpdate = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    asked = isBetweenRounds();
    if (asked) registration.waiting.postMessage("take over");
    else setTimeout(offerUpdate, 1000);
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", offerUpdate));
  registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
}

// @ts-check
// Starts the arcade on its canvas.

import init, { Page } from "./arcade.js";
import { download, element, fail, keepOfflineCopy, load, onLeaving, panicked } from "./loading.js";

await load(async () => {
  const canvas = /** @type {HTMLCanvasElement} */ (element("arcade"));
  // Made here so that eframe does not ask for multisampling, which the art does not need and software GL cannot afford.
  if (!canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false })) {
    throw new Error("the games need WebGL2, which this browser lacks or has turned off. The text adventure works without it");
  }
  await init({ module_or_path: download(new URL("arcade_bg.wasm", import.meta.url)) });
  const page = await Page.start(canvas, panicked);
  canvas.focus();
  onLeaving(() => page.suspend());

  // Every round is saved whole, so the surest way back from a lost context is to start again from the saves.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    page.suspend();
    fail("The graphics were interrupted. Your game is saved, and will come back by itself.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());

  // eframe would keep these from the browser: function keys, and shortcuts such as Ctrl+P or Alt+Left.
  const isBrowsers = (/** @type {KeyboardEvent} */ event) =>
    /^F\d/.test(event.key) || (event.target === canvas && (event.ctrlKey || event.metaKey || event.altKey));
  addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), true);

  /** @type {Promise<Map<string, string>> | undefined} */
  // @ts-expect-error: only Chromium has it, and only on secure pages.
  const layout = navigator.keyboard?.getLayoutMap();
  layout?.then((keys) => keys.forEach((letter, code) => page.label_key(code, letter))).catch(() => {});

  keepOfflineCopy(() => page.is_between_rounds());
});

// @ts-check
// Starts the text adventure.

import init, { Adventure } from "./adventure.js";
import { download, element, keepOfflineCopy, load, onLeaving, panicked } from "./loading.js";

await load(async () => {
  await init({ module_or_path: download(new URL("adventure_bg.wasm", import.meta.url)) });
  const adventure = await Adventure.start(panicked);
  onLeaving(() => adventure.suspend());
  // On a phone, the keyboard would cover the opening before it has been read.
  if (matchMedia("(pointer: fine)").matches) element("command").focus();
  keepOfflineCopy(() => false);
});

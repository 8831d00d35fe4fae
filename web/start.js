// Loads the app, and says why if it cannot run.

import init from "./hitlab.js";

/** @param {string} id @returns {HTMLElement} */
const element = (id) => document.getElementById(id);

/** @param {string} message */
function fail(message) {
  element("message").textContent = message;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/** Makes the book's link lead to the step that was asked for, if the book has it. @returns {Promise<void>} */
async function pointAtStep() {
  const [, lesson, step = ""] = location.hash.match(/^#([a-z-]+)(?:\/([a-z0-9-]+))?(?:\?|$)/) ?? [];
  if (lesson && (await fetch(`book/${lesson}.html`, { method: "HEAD" })).ok) {
    element("book").href = `book/${lesson}.html#${step}`;
    element("book").textContent = "Read this lesson as a plain page";
  }
}

/** @returns {Promise<void>} */
async function start() {
  const probe = document.createElement("canvas");
  if (!(probe.getContext("webgl2") ?? probe.getContext("webgl"))) {
    pointAtStep().catch(() => {});
    return fail(
      "hitlab needs WebGL, which is missing or switched off in this browser. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  const response = await fetch("hitlab_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status} for hitlab_bg.wasm`);
  // As bytes, since a simple server may not know WebAssembly's media type.
  await init({ module_or_path: await response.arrayBuffer() });
}

// A browser runs no module from a file on disk, so there the hint stays.
element("hint").hidden = true;
addEventListener("hitlab-failed", ({ detail }) =>
  fail(`hitlab has stopped: ${detail}. Reload the page to go on from where you were.`),
);
start().catch((error) => fail(`hitlab could not be loaded: ${error.message}.`));

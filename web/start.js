// Loads the app, and says why if it cannot run.

import init from "./hitlab.js";
import { downloadProgram } from "./program.js";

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

/** With an emulated screen, Chromium gives the real one's pixels, and all is drawn too large. @returns {Promise<void>} */
function distrustWrongPixelSizes() {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const error = devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio;
      if (Math.abs(error) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
      observer.disconnect();
      resolve();
    });
    observer.observe(element("app"));
  });
}

/** Browsers allow both only over HTTPS. */
function keepForOffline() {
  if (!isSecureContext) return;
  document.body.append(Object.assign(document.createElement("iframe"), { src: "offline/index.html", hidden: true }));
  // Firefox asks the user, so this waits until they have begun to work.
  const keepStorage = () => navigator.storage?.persist?.().catch(() => {});
  element("app").addEventListener("pointerup", keepStorage, { once: true });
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
  await distrustWrongPixelSizes();
  // As bytes, since a simple server may not know WebAssembly's media type.
  await init({ module_or_path: await downloadProgram() });
  keepForOffline();
}

// A browser runs no module from a file on disk, so there the hint stays.
element("hint").hidden = true;
addEventListener("hitlab-failed", ({ detail }) =>
  fail(`hitlab has stopped: ${detail}. Reload the page to go on from where you were.`),
);
// eframe takes typing through a hidden field. A phone would "correct" code there, and curl its quotes.
addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  target.spellcheck = false;
  target.setAttribute("autocorrect", "off");
  target.setAttribute("autocomplete", "off");
});
element("app").addEventListener("webglcontextlost", (event) => {
  // This asks the browser to give the graphics back when it can.
  event.preventDefault();
  fail("The browser has taken hitlab's graphics away. Reload the page to go on from where you were.");
});
element("app").addEventListener("webglcontextrestored", () => location.reload());
start().catch((error) => fail(`hitlab could not be loaded: ${error.message}.`));

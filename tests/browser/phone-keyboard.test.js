// A phone's on-screen keyboard, as far as Chromium can act like one. Run `web/build` first.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openClassroom } from "./classroom.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const CODE_TAB = [255, 638];
const TEXT_TAB = [110, 638];
const END_OF_LINE_3 = [300, 347];
const INDENT_LESS = [98, 268];

let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

async function tap(learner, place) {
  await learner.page.touchscreen.tap(...place);
  await learner.frames(6);
}

/** A phone shows its keyboard for as long as a text field has the focus. */
const hasKeyboard = ({ page }) => page.evaluate(() => document.activeElement instanceof HTMLInputElement);

const isKept = ({ page }, code) =>
  page.waitForFunction((code) => localStorage.getItem("hitlab-state")?.includes(code), code);

async function inEditor() {
  const learner = await classroom.learner(PHONE);
  await learner.open("#write-circle-circle?language=javascript");
  await tap(learner, CODE_TAB);
  assert.equal(await hasKeyboard(learner), false);
  await tap(learner, END_OF_LINE_3);
  return learner;
}

test("a tap brings the keyboard, the editor's own keys keep it, and another tab sends it away", async () => {
  const learner = await inEditor();
  assert.equal(await hasKeyboard(learner), true);
  const corrections = await learner.page.evaluate(() =>
    ["autocapitalize", "autocorrect", "spellcheck"].map((name) => document.activeElement.getAttribute(name)),
  );
  assert.deepEqual(corrections, ["off", "off", "false"]);

  await tap(learner, INDENT_LESS);
  await isKept(learner, "\nreturn false;");
  assert.equal(await hasKeyboard(learner), true);
  await tap(learner, TEXT_TAB);
  assert.equal(await hasKeyboard(learner), false);
  await learner.leave();
});

test("words that the keyboard composes arrive once, also when it takes room from the page", async () => {
  const learner = await inEditor();
  await learner.page.setViewportSize({ width: 390, height: 380 });
  await learner.frames();
  assert.equal(await hasKeyboard(learner), true);

  // Android sends no keys for letters: it proposes ever more of a word, and then commits it.
  const keyboard = await learner.page.context().newCDPSession(learner.page);
  await keyboard.send("Input.insertText", { text: " // " });
  for (const text of ["c", "ca", "caf"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await learner.frames();
  }
  await keyboard.send("Input.insertText", { text: "cafés" });
  await learner.frames();
  await learner.press("Backspace");
  await learner.press("Enter");
  await keyboard.send("Input.insertText", { text: "// next" });
  await isKept(learner, "  return false; // café\n  // next\n");
  await learner.leave();
});

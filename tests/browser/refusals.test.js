// Chromium, made to refuse what other browsers refuse. Run `web/build` first.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openClassroom } from "./classroom.js";

let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

async function learnerAt(link, options) {
  const learner = await classroom.learner({ viewport: { width: 1000, height: 600 }, ...options });
  await learner.open(link);
  return learner;
}

test("while the address bar refuses changes, the steps still turn, and it catches up later", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await learner.press("PageDown");
  await learner.press("PageDown");
  await learner.hears("step", "step 3");
  await learner.page.evaluate(() => delete history.pushState);
  await learner.page.waitForURL(/#circles\/no-square-root$/);
  await learner.leave();
});

test("a refused file chooser is offered again, also after that offer is cancelled", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.page.evaluate(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("no gesture", "NotAllowedError");
    };
  });
  await learner.press("Control+o");
  await learner.page.getByRole("button", { name: "Cancel" }).click();
  await learner.frames();
  await learner.press("Control+o");
  const choose = () => learner.page.getByRole("button", { name: "Choose a file" }).click();
  await learner.choose(choose, "mine.md", "# Mine\nHello.");
  await learner.hears("step", "Mine");
  await learner.leave();
});

test("a refused copy is not called copied, and its text can be taken by hand", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.page.evaluate(() => (document.execCommand = () => false));
  await learner.activate("Share");
  await learner.activate("Copy link");
  assert.match(await learner.page.getByLabel("The text to copy").inputValue(), /#scene=/);
  await learner.page.getByRole("button", { name: "Cancel" }).click();
  await learner.tabTo("Close");
  await learner.tabTo("Copy link");
  await learner.leave();
});

test("a link that the browser cannot read does not stop the app", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.choose(() => learner.press("Control+o"), "mine.md", "# Mine\n[Here](https://[)\n## Next");
  await learner.hears("step", "Mine");
  await learner.activate("Opens https://[");
  await learner.hears("notice", "Open https://[ yourself");
  await learner.press("PageDown");
  await learner.hears("step", "Next");
  await learner.leave();
});

test("lost graphics give a message, and the app comes back with them", async () => {
  const learner = await learnerAt("#circles/2");
  await learner.page.evaluate(() => {
    window.graphics = document.getElementById("app").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.graphics.loseContext();
  });
  await learner.page.getByText("has taken hitlab's graphics away").waitFor();
  await Promise.all([learner.page.waitForEvent("load"), learner.page.evaluate(() => window.graphics.restoreContext())]);
  await learner.hears("step", "step 2");
  await learner.page.context().close();
});

test("Ctrl and the wheel are left to the browser, and leaving the full screen ends presenting", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.page.keyboard.down("Control");
  const isLeftAlone = await learner.page.evaluate(() =>
    document.getElementById("app").dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, cancelable: true })),
  );
  await learner.page.keyboard.up("Control");
  assert.ok(isLeftAlone);

  await learner.press("p");
  await learner.page.waitForFunction(() => document.fullscreenElement);
  await learner.page.evaluate(() => document.exitFullscreen());
  await learner.hears("text", "hits a round");
  await learner.leave();
});

test("an emulated dense screen gets a canvas of twice the pixels", async () => {
  const learner = await learnerAt("#circles/1", { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 });
  assert.equal(await learner.page.getAttribute("#app", "width"), "780");
  await learner.leave();
});

test("the licences open from the app", async () => {
  const learner = await learnerAt("#circles/1");
  await learner.activate("More");
  const [tab] = await Promise.all([learner.page.context().waitForEvent("page"), learner.activate("Licences")]);
  assert.match(await tab.innerText("pre"), /SIL OPEN FONT LICENSE[^]*Pyodide[^]*egui /i);
  await learner.page.context().close();
});

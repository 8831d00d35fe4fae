// The browser build in real Chromium. Run `web/build` first.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { openClassroom } from "./classroom.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

test("a drag with the mouse makes a hit, which a reload keeps", async () => {
  const learner = await classroom.learner();
  await learner.open("#point-rect/1");
  assert.equal(await learner.page.evaluate(() => isSecureContext), false);
  await learner.hears("verdict", "miss");
  const { mouse } = learner.page;
  await mouse.move(492, 293);
  for (const act of [() => mouse.down(), () => mouse.move(900, 320, { steps: 4 }), () => mouse.up()]) {
    await learner.frames();
    await act();
  }
  await learner.hears("verdict", "hit");
  await learner.reload();
  await learner.hears("verdict", "hit");
  await learner.leave();
});

test("a drag by touch makes a hit on a phone", async () => {
  const learner = await classroom.learner(PHONE);
  await learner.open("#point-rect/1");
  await learner.hears("verdict", "miss");
  const session = await learner.page.context().newCDPSession(learner.page);
  for (const [type, x] of [["touchStart", 37], ["touchMove", 120], ["touchMove", 220], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 188 }] : [] });
    await learner.frames();
  }
  await learner.hears("verdict", "hit");
  await learner.leave();
});

test("every Motion lesson runs to its last step", async () => {
  const learner = await classroom.learner();
  const lessons = { segments: 10, polygons: 8, response: 10, tunnelling: 9, platformer: 9, "broad-phase": 10 };
  for (const [slug, steps] of Object.entries(lessons)) {
    await learner.open(`#${slug}/1`);
    await learner.hears("step", "step 1");
    for (let step = 2; step <= steps; step++) await learner.press("PageDown");
    await learner.hears("step", `step ${steps}`);
  }
  await learner.leave();
});

test("the address follows the place, and Back and Forward work", async () => {
  const learner = await classroom.learner();
  const { page } = learner;
  await learner.open("#circles/1");
  assert.equal(await page.title(), "Circle against circle · hitlab");
  await learner.press("PageDown");
  await page.waitForURL(/#circles\/add-radii$/);
  await learner.open("#tiles/3");
  await learner.hears("step", "Tiles, step 3");
  await page.goBack();
  await learner.hears("step", "circle, step 2");
  await page.goBack();
  await learner.hears("step", "circle, step 1");
  await page.goForward();
  await learner.hears("step", "circle, step 2");

  await learner.open("#nonsense");
  await learner.hears("notice", "unknown lesson `nonsense`");
  await learner.open("");
  await page.waitForURL(/#circles\/add-radii$/);
  await learner.leave();
});

test("a link is copied on plain HTTP, and gives another learner the scene", async () => {
  const [teacher, learner] = [await classroom.learner(), await classroom.learner()];
  await teacher.open("#circles/2");
  await teacher.press("Shift+ArrowRight");
  await teacher.press("Shift+ArrowRight");
  await teacher.hears("verdict", "hit");
  await teacher.activate("Share");
  await teacher.activate("Copy link");
  await teacher.frames();
  const notepad = await teacher.page.context().newPage();
  await notepad.setContent("<textarea></textarea>");
  await notepad.press("textarea", "Control+V");
  const link = await notepad.inputValue("textarea");
  assert.ok(link.startsWith(`${classroom.site}#scene=`), link);

  await learner.open(link);
  await learner.hears("step", "step 2");
  await learner.hears("verdict", "hit");
  assert.match(await learner.stored(), /a = \[280, 100, 40\]/);
  await learner.page.waitForURL(/#circles\/add-radii$/);
  await teacher.leave();
  await learner.leave();
});

test("scenes, lessons and pictures are saved and opened", async () => {
  const learner = await classroom.learner();
  const pressing = (key) => () => learner.press(key);
  await learner.open("#rect-rect/5");
  const scene = await learner.download(pressing("Control+s"));
  assert.equal(scene.name, "rect-rect-5.toml");
  const picture = await learner.download(pressing("Control+p"));
  assert.deepEqual([picture.name, `${picture.bytes.subarray(1, 4)}`], ["rect-rect-5.png", "PNG"]);
  const [width, height] = [16, 20].map((at) => picture.bytes.readUInt32BE(at));
  assert.ok(width >= 2400 && width < 3000 && height > 1350 && height < 2100, `${width}×${height}`);

  await learner.open("#pixel-masks/5");
  await learner.choose(() => learner.activate("Open a picture"), "stage.png", picture.bytes);
  await learner.page.waitForFunction(() => localStorage["hitlab-state"].includes('name = "stage"'));
  await learner.choose(pressing("Control+o"), scene.name, scene.bytes);
  await learner.hears("step", "Rectangle against rectangle, step 5");

  const guide = await readFile(new URL("../../docs/lesson-format.md", import.meta.url), "utf8");
  await learner.choose(pressing("Control+o"), "mine.md", guide.match(/```markdown\n(.*?)```/s)[1]);
  await learner.hears("step", "Air hockey");
  await learner.choose(pressing("Control+o"), "big.md", Buffer.alloc(2 ** 20 + 1));
  await learner.hears("notice", "larger than 1 MB");
  await learner.reload();
  await learner.hears("step", "Air hockey");
  await learner.leave();
});

test("a screen reader is given the step's text, with its live values unless they are hidden", async () => {
  const learner = await classroom.learner();
  await learner.open("#response/1");
  await learner.hears("text", "Here it is 30.");
  await learner.press("h");
  await learner.hears("text", "This part is hidden with the answer.");
  await learner.leave();
});

test("presenting fills the screen", async () => {
  const learner = await classroom.learner();
  await learner.open("#circles/1");
  await learner.press("p");
  await learner.page.waitForFunction(() => document.fullscreenElement);
  await learner.press("p");
  await learner.page.waitForFunction(() => !document.fullscreenElement);
  await learner.leave();
});

test("a damaged store is set aside, and a full one gives a message", async () => {
  const learner = await classroom.learner();
  await learner.open("#circles/1");
  await learner.page.evaluate(() => localStorage.setItem("hitlab-state", "version = ["));
  await learner.reload();
  await learner.hears("notice", "it is damaged");
  assert.equal(await learner.stored("hitlab-state-damaged-1"), "version = [");

  await learner.page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await learner.press("ArrowRight");
  await learner.hears("notice", "Your work is not being saved");
  await learner.press("PageDown");
  await learner.hears("step", "step 2");
  await learner.leave();
});

test("every lesson opens", async () => {
  const learner = await classroom.learner({ viewport: { width: 900, height: 600 } });
  const { readdir } = await import("node:fs/promises");
  const files = await readdir(new URL("../../lessons/", import.meta.url));
  for (const file of files.filter((name) => name.endsWith(".md"))) {
    const slug = file.slice(0, -3);
    const text = await readFile(new URL(`../../lessons/${file}`, import.meta.url), "utf8");
    const steps = text.split("\n## ").slice(1);
    const ids = steps.map((step) => step.match(/id = "(.*?)"/)[1]);
    await learner.open(`#${slug}/${ids[1]}`);
    await learner.press("PageDown");
    await learner.page.waitForURL(new RegExp(`#${slug}/${ids[2]}$`));
  }
  await learner.leave();
});

test("the opener plays, unless the system asks for reduced motion", async () => {
  for (const [reducedMotion, button] of [["no-preference", "Pause"], ["reduce", "Play"]]) {
    const learner = await classroom.learner({ reducedMotion });
    await learner.open("#circles");
    await learner.tabTo(button);
    await learner.activate("Fix it");
    await learner.hears("verdict", "Shots blocked: 5");
    await learner.leave();
  }
});

test("a loading indicator shows until the app has arrived", async () => {
  const learner = await classroom.learner();
  const asked = new Promise((resolve) => learner.page.route("**/hitlab.bin", resolve));
  await learner.page.goto(classroom.site);
  const download = await asked;
  assert.ok(await learner.page.isVisible("progress"));
  await download.continue();
  await learner.page.locator("#cover").waitFor({ state: "hidden" });
  await learner.leave();
});

test("without WebGL there is a message, and a link to the page of the step", async (context) => {
  const bare = await openClassroom(["--disable-3d-apis"]);
  context.after(() => bare.close());
  const learner = await bare.learner();
  await learner.page.goto(`${bare.site}#circles/add-radii`);
  await learner.page.getByText("hitlab needs WebGL").waitFor();
  await learner.page.getByRole("link", { name: "Read this lesson as a plain page" }).click();
  await learner.page.locator(":target", { hasText: "Two circles: add the radii" }).waitFor();
  await learner.leave();
});

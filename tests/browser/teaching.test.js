// A teacher's week, in the browser alone. Run `web/build` first.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { violations } from "./axe.js";
import { openClassroom } from "./classroom.js";

const LESSON = await readFile(new URL("../app/teaching/ball-and-bat.md", import.meta.url), "utf8");
const RIGHT = "def is_over(ball, bat):\n    return bat.left <= ball.center.x <= bat.right\n";
const SMALL = { viewport: { width: 1366, height: 620 } };
let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

async function activateEach(user, ...names) {
  for (const name of names) await user.activate(name);
}

async function writeAndSend(teacher) {
  await teacher.open("#circles");
  await activateEach(teacher, "More", "For teachers", "Start an empty lesson");
  await teacher.hears("results", "No mistakes");
  await teacher.replaceText(LESSON);
  await teacher.hears("text", "Say whether the ball");
  await teacher.page.evaluate(() =>
    addEventListener("copy", () => (window.copied = document.activeElement.value), { capture: true }),
  );
  await activateEach(teacher, "Send a link", "Copy link");
  const link = await (await teacher.page.waitForFunction(() => window.copied)).jsonValue();
  await teacher.press("Escape");
  return link;
}

async function workAndHandIn(link) {
  const pupil = await classroom.learner(SMALL);
  await pupil.open(link);
  const page = await pupil.newTab(() => pupil.activate("Open as a page"));
  assert.deepEqual(await violations(page), []);
  await page.close();
  for (let step = 1; step < 8; step++) await pupil.press("PageDown");
  await pupil.hears("step", "Is the ball over the bat?");
  await pupil.write(RIGHT);
  await pupil.press("Control+Enter");
  await pupil.hears("results", "All 3 cases pass");
  await pupil.page.mouse.click(1336, 21, { delay: 100 });
  await pupil.activate("Hand in");
  await pupil.tabTo("Your name");
  await pupil.replaceText("Zoë");
  const file = await pupil.download(() => pupil.activate("Save the file"));
  await pupil.leave();
  assert.equal(file.name, "hand-in-zoë.toml");
  return `${file.bytes}`;
}

/** The one real hand-in, and four that differ from it. The first `is_over` in it is the pupil's. */
function pileLike(handIn) {
  const as = (name, from, to) => ({
    name: `${name}.toml`,
    mimeType: "text/plain",
    buffer: Buffer.from(handIn.replace("Zoë", name).replace(from, to)),
  });
  const body = "return bat.left <= ball.center.x <= bat.right";
  return [
    as("Ada", body, body),
    as("Ben", body, "return True"),
    as("Cy", body, "while True: pass"),
    as("Di", /python = """.*?"""/s, 'javascript = "function is_over(a, b) { return a.center.x >= b.left; }"'),
    as("Eve", "[progress", "progress"),
  ];
}

test("a lesson is written, sent, printed, done and marked", async () => {
  const teacher = await classroom.learner(SMALL);
  const link = await writeAndSend(teacher);

  await activateEach(teacher, "Worksheet");
  const sheet = await teacher.newTab(() => teacher.activate("Open the questions"));
  assert.deepEqual(await violations(sheet), []);
  assert.match(await sheet.innerText("main"), /Is the ball over the bat\?/);
  assert.equal(`${(await sheet.pdf()).subarray(0, 4)}`, "%PDF");
  await sheet.close();
  await teacher.press("Escape");

  const pile = pileLike(await workAndHandIn(link));
  await activateEach(teacher, "Back to the lessons", "More", "For teachers", "Mark hand-ins");
  const chooser = teacher.page.waitForEvent("filechooser");
  await teacher.activate("Add hand-ins");
  await (await chooser).setFiles(pile);
  await teacher.hears("results", "Marked 4 of 5 files");
  const marks = await teacher.download(() => teacher.activate("Save as CSV"));
  const [, ada, ben, cy, di, eve] = `${marks.bytes}`.split("\n");
  assert.match(ada, /^Ada\.toml,Ada,20.*,pass \(Python\)$/);
  assert.match(ben, /fails 1 of 3 \(Python\)$/);
  assert.match(cy, /error \(Line 2: /);
  assert.match(di, /pass \(JavaScript\)$/);
  assert.match(eve, /Not read: line/);

  await teacher.activate("Ben, Write is_over");
  await teacher.hears("verdict", "is_over(circle(10, 10, 5), rect(20, 40, 80, 50)): Yours gives True");
  await teacher.leave();
});

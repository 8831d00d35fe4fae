// The book in dist/book/, in real Chromium. Run `web/build` first.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { violations } from "./axe.js";
import { openClassroom } from "./classroom.js";

const BOOK = new URL("../../dist/book/", import.meta.url);
const PHONE = { width: 390, height: 664 };
const names = await readdir(BOOK);
let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

test("axe-core finds no violation on any page, and none is wider than a phone", async () => {
  const reader = await classroom.learner({ viewport: PHONE });
  assert.ok(names.length > 30);
  for (const name of names) {
    await reader.page.goto(`${classroom.site}book/${name}`);
    await reader.page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
    assert.deepEqual(await violations(reader.page), [], name);
    assert.equal(await reader.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, name);
  }
  await reader.leave();
});

test("every link within the book leads somewhere", async () => {
  const pages = new Map();
  for (const name of names) pages.set(name, await readFile(new URL(name, BOOK), "utf8"));
  for (const [name, html] of pages) {
    for (const [, file, id] of html.matchAll(/<a [^>]*href="(?!\.\.)([^"#]*)#?([^"]*)"/g)) {
      assert.ok(pages.get(file || name)?.includes(id && `id="${id}"`), `${name}: ${file}#${id}`);
    }
  }
});

test("it reads without JavaScript, and a prediction unfolds", async () => {
  const { page } = await classroom.learner({ javaScriptEnabled: false });
  await page.goto(`${classroom.site}book/circles.html`);
  const step = page.locator("#predict-close-call");
  assert.match(await step.getByRole("img").first().getAttribute("aria-label"), /^Shapes: a (?!.*Verdict)/);
  assert.doesNotMatch(await step.innerText(), /Not quite/);
  await step.getByText("They overlap", { exact: true }).click();
  assert.match(await step.innerText(), /Not quite/);
  await page.context().close();
});

test("a step of the app leads to its page, and the page's figure leads back", async () => {
  const learner = await classroom.learner();
  await learner.open("#circles/add-radii");
  const tab = await learner.newTab(() => learner.activate("Open as a page"));
  assert.equal(tab.url(), `${classroom.site}book/circles.html#add-radii`);
  assert.equal(await learner.page.getAttribute("#page", "href"), "book/circles.html#add-radii");
  await tab.locator("#overflow").getByRole("link", { name: "Try it live" }).first().click();
  await tab.locator("#step", { hasText: "When the square does not fit" }).waitFor({ state: "attached" });
  await learner.leave();
});

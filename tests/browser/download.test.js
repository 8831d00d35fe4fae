// The packed program, when it does not arrive as it should. Run `web/build` first.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openClassroom } from "./classroom.js";

let classroom;
before(async () => (classroom = await openClassroom()));
after(() => classroom.close());

const DAMAGE = {
  "cut short": (body) => body.subarray(0, body.length / 2),
  "changed in one byte": (body) => body.with(100_000, body[100_000] ^ 1),
  "replaced by a school's filter": () => "<h1>This page is blocked</h1>",
  empty: () => "",
};

for (const [what, damage] of Object.entries(DAMAGE)) {
  test(`a program that is ${what} gets a message`, async () => {
    classroom.server.edit = (name, body) => (name === "hitlab.bin" ? damage(body) : undefined);
    const { page } = await classroom.learner();
    await page.goto(classroom.site);
    await page.locator("#progress").waitFor({ state: "hidden" });
    assert.match(await page.textContent("#message"), /hitlab.bin is damaged, or only part of it arrived/);
    await page.context().close();
  });
}

// hitlab with no network, and through a new release. Run `web/build` first.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openClassroom } from "./classroom.js";

let classroom;
// A browser trusts a name under `localhost` as it does HTTPS.
before(async () => (classroom = await openClassroom([], [], "classroom.localhost")));
after(() => classroom.close());

async function whenKept(page, version) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const appCaches = async () => (await page.evaluate(() => caches.keys())).filter((name) => !name.endsWith("extras"));
  for (let names = []; names.length !== 1 || !names[0].includes(version); names = await appCaches()) {
    await page.waitForTimeout(100);
  }
}

test("once loaded it works offline, and a new release replaces it and keeps the work", { timeout: 300_000 }, async () => {
  const learner = await classroom.learner();
  const { page } = learner;
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAskedToKeep = true)));
  await learner.open("#circles/2");
  await whenKept(page, "");
  await learner.open("#write-circle-circle");
  await learner.write("def circle_circle(a, b):\n    return True\n");
  await learner.hears("verdict", "Yours: True");
  assert.ok(await page.evaluate(() => window.hasAskedToKeep));

  classroom.server.isOffline = true;
  await learner.reload();
  await learner.hears("verdict", "Yours: True");

  classroom.server.isOffline = false;
  classroom.server.edit = (name, body) =>
    ({
      "offline-worker.js": `${body}`.replace('"version":"', '"version":"second-'),
      "start.js": `${body}\nwindow.release = 2;`,
    })[name];
  await learner.reload();
  assert.equal(await page.evaluate(() => window.release), 2);
  await whenKept(page, "second-");

  classroom.server.isOffline = true;
  await learner.reload();
  assert.equal(await page.evaluate(() => window.release), 2);
  await learner.hears("verdict", "Yours: True");
  await learner.leave();
});

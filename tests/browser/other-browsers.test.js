// The main things that a learner does, in Firefox and in WebKitGTK. Run `web/build` first.
// It needs a display, as from `xvfb-run`, and `geckodriver` and `WebKitWebDriver` on the path.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serveDist } from "./classroom.js";

const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      // It refuses to draw without a graphics card unless it is told to.
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } },
    },
  },
  WebKitGTK: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const PATIENCE = 120_000;

for (const [name, { program, capabilities }] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let server, service, driver, home;

    before(async () => {
      server = await serveDist();
      home = await mkdtemp(join(tmpdir(), "hitlab-"));
      const port = await findFreePort();
      const env = { ...process.env, HOME: home, no_proxy: "127.0.0.1,localhost" };
      service = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
      await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
      driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ x: 0, y: 0, width: 1200, height: 760 });
    });

    after(async () => {
      await driver?.quit();
      service.kill();
      server.close();
    });

    const run = (script, ...values) => driver.executeScript(script, ...values);
    const textOf = (id) => run((id) => document.getElementById(id)?.textContent ?? "", id);
    const frames = async () => {
      for (let count = 0; count < 3; count++) await driver.executeAsyncScript((done) => requestAnimationFrame(done));
    };

    async function hears(region, words) {
      await driver.wait(async () => (await textOf(region)).includes(words), PATIENCE, `#${region} lacks ${words}`);
      await frames();
    }

    async function open(link, words) {
      await driver.get(server.siteOn("127.0.0.1") + link);
      await hears("step", words);
    }

    async function press(...keys) {
      const actions = driver.actions();
      keys.forEach((key) => actions.keyDown(key));
      keys.toReversed().forEach((key) => actions.keyUp(key));
      await actions.perform();
      await frames();
    }

    async function activate(control) {
      for (let tabs = 0; !(await textOf("control")).startsWith(control); tabs++) {
        assert.ok(tabs < 80, `Tab never reaches ${control}`);
        await press(Key.TAB);
      }
      await press(Key.RETURN);
    }

    /** The places are shares of the window, whose frame differs between browsers. */
    async function drag(...places) {
      const [width, height] = await run(() => [innerWidth, innerHeight]);
      for (const [index, [x, y]] of places.entries()) {
        const move = driver.actions().move({ x: Math.round(x * width), y: Math.round(y * height), duration: 0 });
        await (index === 0 ? move.press() : move).perform();
        await frames();
      }
      await driver.actions().release().perform();
      await frames();
    }

    async function paste(text) {
      await press(Key.CONTROL, "a");
      await run((text) => {
        const paste = new Event("paste", { bubbles: true });
        paste.clipboardData = { getData: () => text, files: [], items: [] };
        document.activeElement.dispatchEvent(paste);
      }, text);
      await frames();
    }

    test("it opens, a drag changes the verdict, and a reload keeps that", async () => {
      await open("#rect-rect/corners-only", "corners");
      await hears("verdict", "Wrong");
      await drag([0.5, 0.5], [0.5, 0.6], [0.5, 0.95]);
      await driver.wait(async () => !(await textOf("verdict")).includes("Wrong"), PATIENCE);
      const verdict = await textOf("verdict");
      await driver.navigate().refresh();
      await hears("verdict", verdict);
    });

    test("a link is copied, by the app or by the button that the page offers", async () => {
      await run(() => addEventListener("copy", () => (window.copied = document.activeElement.value), true));
      await activate("Share");
      await activate("Copy link");
      const offer = await driver.findElement(By.id("offer-yes"));
      await driver.wait(async () => (await run(() => window.copied)) || offer.isDisplayed(), PATIENCE);
      if (await offer.isDisplayed()) await offer.click();
      assert.match(await run(() => window.copied), /#scene=/);
      await press(Key.ESCAPE);
    });

    test("a scene is saved, and a file is opened", async () => {
      // Neither driver can answer the browser's own dialogs, so the page's side of each is driven.
      await run(() => {
        HTMLInputElement.prototype.showPicker = () => {};
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => createObjectURL((window.saved = blob));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press(Key.CONTROL, "s");
      await hears("notice", "Downloaded rect-rect-5.toml");
      assert.match(await run(() => window.saved.text()), /step = "corners-only"/);

      const path = join(home, "mine.md");
      await writeFile(path, "# Mine\nHello.");
      await press(Key.CONTROL, "o");
      await driver.findElement(By.id("chooser")).sendKeys(path);
      await hears("step", "Mine");
    });

    test("Python runs, and the app outlasts more changes of address than WebKit allows", async () => {
      await open("#write-circle-circle", "circle_circle");
      await hears("verdict", "Yours: False");
      await drag([0.15, 0.68]);
      await paste("def circle_circle(a, b):\n    return (a.center - b.center).length() <= a.radius + b.radius\n");
      await press(Key.CONTROL, Key.RETURN);
      await hears("results", "cases pass!");

      await press(Key.ESCAPE);
      await run(() => {
        try {
          for (let count = 0; count < 1100; count++) history.replaceState(null, "", location.hash);
        } catch {
          // The limit has been reached.
        }
      });
      await press(Key.PAGE_DOWN);
      await hears("step", "Circle against rectangle");
      await driver.wait(async () => (await driver.getCurrentUrl()).includes("#circle-rect"), PATIENCE);
    });
  });
}

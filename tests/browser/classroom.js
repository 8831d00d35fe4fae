// Serves dist/ as a classroom would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/year-9/hitlab/";
// Unlike localhost, this name is no secure context. Chromium is told that it means this machine.
const HOST = "classroom.test";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Its `isOffline` cuts every connection, and its `edit` may change a file on its way. */
export async function serveDist() {
  const server = createServer(async ({ url }, response) => {
    if (server.isOffline) return response.destroy();
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "elsewhere";
    const body = await readFile(new URL(name, DIST)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" });
    response.end(server.edit?.(name, body) ?? body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { siteOn: (host) => `http://${host}:${server.address().port}${FOLDER}` });
}

/** `otherHosts` are more names for this machine. */
export async function openClassroom(flags = [], otherHosts = [], host = HOST) {
  const server = await serveDist();
  const site = server.siteOn(host);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    // A display that is named but not there would cost it WebGL.
    env: { ...process.env, DISPLAY: undefined },
    args: [
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server"],
      ...["--disable-background-networking", "--disable-component-update", "--disable-quic"],
      `--host-resolver-rules=${[host, ...otherHosts].map((host) => `MAP ${host} 127.0.0.1,`).join("")}MAP * ~NOTFOUND`,
      ...flags,
    ],
  });
  return {
    site,
    server,
    /** A browser profile of its own. */
    async learner(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
      return new Learner(await context.newPage(), site);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Learner {
  faults = [];

  constructor(page, site) {
    Object.assign(this, { page, site });
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(site).origin)) {
        this.faults.push(`asked for ${request.url()}`);
      }
    });
  }

  async open(link) {
    await this.page.goto(link.startsWith("http") ? link : this.site + link);
    await this.hears("step", ": ");
  }

  async reload() {
    await this.page.reload();
    await this.hears("step", ": ");
  }

  /** Waits until a region for screen readers holds these words. */
  async hears(region, words) {
    await this.page.locator(`#${region}`, { hasText: words }).waitFor({ state: "attached" });
    await this.frames();
  }

  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Reaches a control by Tab, as one who cannot see the canvas would. */
  async tabTo(name) {
    for (let tabs = 0; tabs < 80; tabs++) {
      await this.press("Tab");
      if ((await this.page.textContent("#control")).startsWith(name)) return;
    }
    assert.fail(`Tab never reaches ${name}`);
  }

  async activate(name) {
    await this.tabTo(name);
    await this.press("Enter");
  }

  /** Replaces what is in an exercise's editor. */
  async write(code) {
    await this.page.mouse.click(250, this.page.viewportSize().height - 100, { delay: 100 });
    await this.frames();
    await this.replaceText(code);
  }

  /** In the field that has the focus. */
  async replaceText(text) {
    await this.press("Control+a");
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.frames();
  }

  async choose(start, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), start()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
  }

  /** Returns the tab that `start` opens. */
  async newTab(start) {
    const [tab] = await Promise.all([this.page.context().waitForEvent("page", { timeout: 120_000 }), start()]);
    await tab.locator("h1").waitFor();
    return tab;
  }

  async download(start) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  stored(key = "hitlab-state") {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}

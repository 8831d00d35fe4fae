// Writes the service worker into dist/, with the list of the app's files and their checksum.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";

const DIST = new URL("../../dist/", import.meta.url);
const WORKER = "offline-worker.js";

const all = readdirSync(DIST, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
const isOfApp = (/** @type {string} */ name) => !/^(python|book)\//.test(name) && name !== WORKER;
const files = all.filter((name) => isOfApp(name) && statSync(new URL(name, DIST)).isFile()).sort();
const checksum = createHash("sha256");
for (const name of files) checksum.update(readFileSync(new URL(name, DIST)));

const release = `const RELEASE = ${JSON.stringify({ version: checksum.digest("hex"), files })};`;
const source = readFileSync(new URL(WORKER, import.meta.url), "utf8");
writeFileSync(new URL(WORKER, DIST), source.replace(/^const RELEASE = .*/m, release));

// Packs the program in dist/ with xz. That is a quarter smaller than gzip, and asks nothing of the server.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const DIST = new URL("../../dist/", import.meta.url);
const PROGRAM = new URL("hitlab_bg.wasm", DIST);
const UNPACKER = new URL("../node_modules/xz-decompress/dist/package/xz-decompress.js", import.meta.url);

// The unpacker needs as much memory as the dictionary is large.
const options = ["--check=crc32", "--lzma2=preset=9e,dict=12MiB,lc=4,pb=0"];
const packed = execFileSync("xz", options, { input: readFileSync(PROGRAM), maxBuffer: Infinity });
// Not every server knows the ending .xz, and some refuse what they do not know.
writeFileSync(new URL("hitlab.bin", DIST), packed);
rmSync(PROGRAM);

// The package is a plain script, which leaves its exports on `this`.
const asModule = `const packages = {};
(function () {
${readFileSync(UNPACKER, "utf8")}
}).call(packages);
export const { XzReadableStream } = packages["xz-decompress"];
`;
writeFileSync(new URL("xz-decompress.js", DIST), asModule);
copyFileSync(new URL("packed.js", import.meta.url), new URL("program.js", DIST));

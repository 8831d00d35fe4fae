import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The translations call a base's helpers.
  { files: ["build/**"], rules: { "no-unused-vars": "off" } },
  { files: ["**/*-worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/interpreter.js", "web/gestures.js", "web/program/{packed,plain}.js", "src/topics/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/copy-python.js", "web/offline/write.js", "web/program/pack.js", "tests/app/take_home/*"], languageOptions: { globals: globals.node } },
  // These run in Node.js, and hand some of their functions to a page.
  { files: ["tests/browser/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

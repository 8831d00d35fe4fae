// Gets the program that `pack.js` has packed, and unpacks it while it arrives.

import { XzReadableStream } from "./xz-decompress.js";

/** @returns {Promise<ArrayBuffer>} */
export async function downloadProgram() {
  const response = await fetch("hitlab.bin");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for hitlab.bin`);
  try {
    return await new Response(new XzReadableStream(response.body)).arrayBuffer();
  } catch (cause) {
    throw new Error("hitlab.bin is damaged, or only part of it arrived. Reload the page to try again", { cause });
  }
}

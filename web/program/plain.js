// How the page gets the program where `pack.js` could not be run.

/** @returns {Promise<ArrayBuffer>} */
export async function downloadProgram() {
  const response = await fetch("hitlab_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status} for hitlab_bg.wasm`);
  return response.arrayBuffer();
}

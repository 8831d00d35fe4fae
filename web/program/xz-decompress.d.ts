// `pack.js` puts this module beside `packed.js`.
export class XzReadableStream extends ReadableStream<Uint8Array> {
  constructor(packed: ReadableStream<Uint8Array>);
}

// Unpacks what is deflated and written in base64: the engine in the page, and a game in a link.

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {string} text Base64 of bytes in zlib's format. */
export async function unpack(text) {
  const source = new ReadableStream({
    start(stream) {
      stream.enqueue(fromBase64(text));
      stream.close();
    },
  });
  // Reading by hand, because Firefox logs an error when a Response is given damaged data.
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let next; !(next = await reader.read()).done;) chunks.push(next.value);
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((start, chunk) => (whole.set(chunk, start), start + chunk.length), 0);
  return whole;
}

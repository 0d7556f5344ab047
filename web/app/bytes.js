// Between bytes and text: the engine in the page, a game in a link, and a user's file.

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes In zlib's format. */
export async function inflate(bytes) {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  // Reading by hand, because Firefox logs an error when a Response is given damaged data.
  const reader = unpacked.getReader();
  const chunks = [];
  for (let next; !(next = await reader.read()).done;) chunks.push(next.value);
  return new Blob(chunks).arrayBuffer();
}

/**
 * A file as text. Windows saves files as UTF-16, or in China as GBK.
 *
 * @param {ArrayBuffer} bytes
 */
export function decode(bytes) {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    // As a stream, because a preview may end in the middle of a character.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder("gbk").decode(bytes);
  }
}

// The text of a file that a person chose.

/**
 * UTF-8, or UTF-16 after a byte order mark, which this decoder does not follow by itself as the command's does.
 * @param {Uint8Array} bytes
 */
export function fileText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  // As a stream, so that part of a character at the end is dropped, as the command drops it.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

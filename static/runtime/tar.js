// Reads the tar archives in which the build ships Python's files.

const BLOCK = 512;

/**
 * Yields the path and the bytes of each file in a ustar archive, without copying them.
 * @param {ArrayBuffer} archive
 * @returns {Generator<[string, Uint8Array]>}
 */
export function* untar(archive) {
  const bytes = new Uint8Array(archive);
  const decoder = new TextDecoder();
  let header = 0;
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) =>
    decoder.decode(bytes.subarray(header + start, header + start + length)).split("\0", 1)[0];

  while (bytes[header]) {
    const size = parseInt(field(124, 12), 8);
    const start = header + BLOCK;
    const path = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    yield [path, bytes.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}

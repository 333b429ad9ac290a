// Stores a snapshot without its blocks of zeros, which are over half of Python's memory.
// CompressionStream will not do: unpacking gzip makes a later visit about a third slower.
// The format: two sizes, Pyodide's own header, a flag for each block, and the flagged blocks.

const BLOCK = 16384;
const SIZES = 8;

/** @param {Uint8Array<ArrayBuffer>} snapshot as Pyodide makes it: a header, then the memory */
export function compact(snapshot) {
  const headerSize = new Uint32Array(snapshot.buffer, 0, 2)[1];
  const [header, memory] = [snapshot.subarray(0, headerSize), snapshot.subarray(headerSize)];
  const blocks = Array.from({ length: memory.length / BLOCK }, (_, index) =>
    memory.subarray(index * BLOCK, (index + 1) * BLOCK),
  );
  const used = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const sizes = Uint32Array.of(headerSize, memory.length);
  return new Blob([sizes, header, used, ...blocks.filter((_, index) => used[index])]);
}

/**
 * Reads what `compact` wrote. Pyodide is given only the header, and `copyInto` fills its memory.
 * @param {ArrayBuffer} stored
 */
export function expand(stored) {
  const [headerSize, memorySize] = new Uint32Array(stored, 0, 2);
  const used = new Uint8Array(stored, SIZES + headerSize, memorySize / BLOCK);
  return {
    header: new Uint8Array(stored.slice(SIZES, SIZES + headerSize)),
    memorySize,
    /** @param {Uint8Array} memory */
    copyInto(memory) {
      let next = used.byteOffset + used.length;
      for (let index = 0, last = used.lastIndexOf(1); index <= last; index += 1) {
        const block = memory.subarray(index * BLOCK, (index + 1) * BLOCK);
        if (used[index]) block.set(new Uint8Array(stored, (next += BLOCK) - BLOCK, BLOCK));
        else block.fill(0);
      }
    },
  };
}

// Hashes the files that are kept in Cache Storage, so that damage to them is noticed.

/** Returns the SHA-256 in base64. It needs a secure context. @param {BufferSource} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}

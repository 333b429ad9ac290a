// Fetches the files that the build lists in the page.

/** @type {Record<string, {url: string, size: number}>} */
export const downloads = JSON.parse(document.getElementById("downloads")?.textContent ?? "");

/**
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(downloads[name].url);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
}

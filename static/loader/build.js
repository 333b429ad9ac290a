// Reads the build's description from the page: its version, and each file's address and size.
// The workshop's page lies one folder below the site's root, and says so in `root`.

/** @typedef {Record<string, {url: string, size: number, unpacked?: string}>} Files */
/** @type {{version: string, singleFile: boolean, root?: string, files: Files}} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** The path of the site. Other sites may share our origin, so caches and locks are named by it. */
export const scope = location.pathname.replace(build.root ? /[^/]*\/[^/]*$/ : /[^/]*$/, "");

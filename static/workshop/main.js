// The workshop's shell: it shows the loader's progress, and gives Python the editor and the sandbox.

import { untar } from "../runtime/tar.js";
import { fetchCatalogue, findCatalogue } from "../shell/catalogues.js";
import font from "../shell/font.woff2";
import { hasParameter, rememberedPlace, rememberPlace, setParameter } from "../shell/history.js";
import { all, one, root } from "../shell/page.js";
import { prefix, query, stored } from "../shell/storage.js";
import { createEditor } from "./editor.js";
import { createSandboxes } from "./sandbox.js";

const screens = all("#loading > [lang]", document); // one in each language
const languages = screens.map((it) => it.lang);
const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
// The game's own address may have named a language, which is then not stored.
const fromGame = document.referrer.startsWith(new URL("..", location.href).href);
const inherited = fromGame ? new URL(document.referrer).searchParams.get("lang") : null;
const wanted = [query.get("lang"), inherited, stored("setting:lang"), ...spoken, root.lang];
const loading = screens[languages.indexOf(wanted.find((it) => languages.includes(it)))];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Promise<unknown> | undefined} */
let fetching;
let archive = new ArrayBuffer(0);
/** @type {{focused: Element | null, top: number} | undefined} while a game is being watched */
let left;

/** @param {string | null} theme */
function showTheme(theme) {
  const byDevice = () => (prefersDark.matches ? "dark" : "light");
  root.dataset.theme = theme === "dark" || theme === "light" ? theme : byDevice();
  prefersDark.onchange = () => showTheme(theme);
}

/** @type {(language: string, theme: string, isWatching: boolean) => void} */
function showPage(language, theme, isWatching) {
  if (language !== root.lang && hasParameter("lang")) setParameter("lang", language);
  root.lang = language;
  showTheme(theme);
  if (isWatching) left ??= { focused: document.activeElement, top: scrollY };
  root.dataset.screen = isWatching ? "viewer" : "bench";
  if (isWatching) scrollTo(0, 0);
  else if (left) {
    /** @type {HTMLElement | null} */ (left.focused)?.focus({ preventScroll: true });
    scrollTo(0, left.top);
    left = undefined;
  }
}

/** @type {(reason?: string, detail?: string) => void} */
function showFailure(reason, detail = "") {
  if (reason) root.dataset.failed = reason;
  else delete root.dataset.failed;
  for (const line of all("[data-failure]", loading)) line.hidden = line.dataset.failure !== reason;
  one("[role=alert]", loading).hidden = !reason;
  one("pre", loading).textContent = detail;
}

window.gorilaShell = {
  prefix,
  // Python waits for this, so the workshop's own Python comes with it.
  async fetchShownCatalogue(turn) {
    await (fetching ??= Promise.all([
      window.gorilaLoader.fetchAsset("workshop.tar", turn).then((bytes) => (archive = bytes)),
      ...languages.map((language) => fetchCatalogue(`workshop-${language}`, turn)),
    ]));
  },
  catalogueFor: (language) => findCatalogue(`workshop-${language}`),
  workshopFiles: () => [...untar(archive)],
  progress: (fraction) => (one("progress", loading).value = fraction),
  fail: showFailure,
  recover: () => showFailure(),
  offlineReady: () => (root.dataset.offline = ""),
  rememberedPlace,
  rememberPlace,
  showPage,
  createEditor,
  createSandboxes,
};

root.lang = loading.lang;
if (inherited) setParameter("lang", loading.lang); // so that a reload follows a later choice
showTheme(stored("setting:theme"));
loading.hidden = false;
history.scrollRestoration = "manual";
one("button", loading).onclick = () => location.reload();
document.addEventListener("submit", (event) => event.preventDefault());
document.fonts.add(new FontFace("Gorila Round", font, { weight: "400 600" }));

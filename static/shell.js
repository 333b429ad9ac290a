// The set-up before Python runs: pick the language, keep the fields, remember a tap.
// It knows no setting by name but `lang`, `theme` and `game`: the form says what is valid.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const home = /** @type {HTMLElement} */ (document.getElementById("setup"));
  const embed = query.get("embed") ?? (window.parent === window ? null : "frame");
  const prefix = embed === null ? "gorila:" : `gorila-embed:${encodeURIComponent(embed)}:`;

  /** @typedef {HTMLInputElement | HTMLSelectElement} Field */
  /** @type {(selector: string, within?: ParentNode) => any[]} */
  const all = (selector, within = home) => [...within.querySelectorAll(selector)];
  /** @type {(field: any) => string | boolean} */
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

  /** @returns {Record<string, string | boolean>} */
  function values() {
    const chosen = all("[name]").filter((field) => field.type !== "radio" || field.checked);
    return Object.fromEntries(chosen.map((field) => [field.name, valueOf(field)]));
  }

  /** Show a value in every field of that name that can take it. @type {(name: string, text: string | null) => void} */
  function fill(name, text) {
    if (text === null) return;
    for (const field of all(`[name="${name}"]`, document)) {
      if (field.type === "checkbox") {
        if (text === "true" || text === "false") field.checked = text === "true";
      } else if (field.type === "radio") {
        if (field.value === text) field.checked = true;
      } else if (field.options) {
        if ([...field.options].some((option) => option.value === text)) field.value = text;
      } else if (field.value !== text && text.length <= field.maxLength) field.value = text;
    }
  }

  /** @param {string} name */
  function stored(name) {
    try {
      return localStorage.getItem(`${prefix}setting:${name}`);
    } catch {
      return null;
    }
  }

  /** @type {(name: string, value: string | boolean) => void} */
  function set(name, value) {
    try {
      localStorage.setItem(`${prefix}setting:${name}`, String(value));
    } catch {
      // The form still holds it, and Python says once that nothing can be saved.
    }
    fill(name, String(value));
    if (query.has(name) && (name === "lang" || name === "game")) {
      const address = new URL(location.href); // or a reload would undo the choice
      if (address.searchParams.has(name)) address.searchParams.set(name, String(value));
      try {
        history.replaceState(history.state, "", address);
      } catch {
        // Some sandboxes have no address to change.
      }
    }
    apply();
    dispatchEvent(new Event("gorila:settings"));
  }

  /** @param {string} lang */
  function translate(lang) {
    const [template] = all(`template[data-lang="${lang}"]`, document);
    const [before, boards] = [values(), all("[data-preview]")];
    const hadFocus = home.contains(document.activeElement);
    home.replaceChildren(template.content.cloneNode(true));
    all("[data-preview]").forEach((place, index) => place.replaceWith(boards[index]));
    for (const [name, value] of Object.entries(before)) fill(name, String(value));
    root.lang = lang;
    if (hadFocus) all("[name=lang]")[0].focus();
  }

  /** @type {[string, string] | undefined} */
  let failure;

  function apply() {
    const { lang, theme, game } = values();
    if (lang !== root.lang) translate(String(lang));
    root.dataset.theme = String(theme);
    for (const part of all("[data-only]")) part.hidden = part.dataset.only !== game;
    if (!failure) return;
    root.dataset.failed = failure[0];
    for (const line of all("[data-failure]")) line.hidden = line.dataset.failure !== failure[0];
    all("[data-failure-detail]")[0].textContent = failure[1];
  }

  for (const tag of [...navigator.languages].reverse()) fill("lang", tag.slice(0, 2).toLowerCase());
  for (const name of Object.keys(values())) fill(name, stored(name));
  for (const name of ["lang", "game"]) fill(name, query.get(name));
  if (query.get("pace") === "0") root.dataset.unpaced = "";
  apply();

  document.addEventListener("input", ({ target }) => {
    const field = /** @type {Field} */ (target);
    if (field.name) set(field.name, valueOf(field));
  });
  document.addEventListener("submit", (event) => event.preventDefault());
  home.addEventListener("click", ({ target }) => {
    const tapped = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("button"));
    if (tapped?.matches("[data-retry]")) location.reload();
    else if (tapped && !root.matches("[data-ready]")) root.dataset.tapped = tapped.dataset.action;
  });

  window.gorilaShell = {
    prefix,
    set,
    values: () => JSON.stringify(values()),
    progress(fraction) {
      all("progress")[0].value = fraction;
    },
    fail(reason, detail) {
      failure = [reason, detail ?? ""];
      apply();
    },
    offlineReady() {
      root.dataset.offline = "";
    },
  };
})();

// Life inside someone else's page. The host hears the game's news, and can tell it nothing.

export function settleIntoFrame() {
  if (parent === window) return;

  // The set-up is never sent anywhere, but a sandbox logs an error before the shell can say so.
  addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).closest?.("[type=submit]")) event.preventDefault();
  });

  for (const news of ["ready", "finished"]) {
    addEventListener(`gorila:${news}`, (event) => {
      const { detail } = /** @type {CustomEvent<string | null>} */ (event);
      // Any page may embed the game, and a summary holds no names.
      parent.postMessage({ gorila: news, detail: detail ? JSON.parse(detail) : null }, "*");
    });
  }
}

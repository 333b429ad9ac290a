// When the game is in a frame, posts its events to the embedding page. It accepts no messages.

export function setUpFrame() {
  if (parent === window) return;

  // The form is never submitted, but a sandbox would log an error before the shell prevents it.
  addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).closest?.("[type=submit]")) event.preventDefault();
  });

  for (const name of ["ready", "finished"]) {
    addEventListener(`gorila:${name}`, (event) => {
      const { detail } = /** @type {CustomEvent<string | null>} */ (event);
      // Any page may embed the game, and a summary holds no names.
      parent.postMessage({ gorila: name, detail: detail ? JSON.parse(detail) : null }, "*");
    });
  }
}

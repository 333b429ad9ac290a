// Passes the game's news to the page that embeds it. Nothing is accepted in the other direction.

export function reportToHost() {
  if (parent === window) return;
  for (const news of ["ready", "finished"]) {
    addEventListener(`gorila:${news}`, (event) => {
      const { detail } = /** @type {CustomEvent<string | null>} */ (event);
      // Any page may embed the game, and a summary holds no names.
      parent.postMessage({ gorila: news, detail: detail ? JSON.parse(detail) : null }, "*");
    });
  }
}

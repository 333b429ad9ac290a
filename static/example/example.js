// Shows each game's events under it.

for (const game of document.querySelectorAll("gorila-game")) {
  const output = /** @type {Element} */ (document.querySelector(`output[for=${game.id}]`));

  game.addEventListener("gorila-ready", () => {
    output.textContent = "Ready.";
  });
  game.addEventListener("gorila-finished", (event) => {
    const { places } = /** @type {CustomEvent} */ (event).detail;
    const winners = Object.keys(places).filter((seat) => places[seat] === 1);
    output.textContent = `Finished. First place: seat ${winners.join(" and ")}.`;
  });
}

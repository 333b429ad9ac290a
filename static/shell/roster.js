// Shows the roster that Python sends to the start page: the people who have played on this device,
// and the bot that challenges them next.

import { all, home } from "./form.js";
import { atSeat, picking, portrait, sit } from "./seats.js";

/**
 * @typedef {object} Roster
 * @property {{name: string, face: string, seat: number | null}[]} people
 * @property {Record<string, string>} twins the number that a repeated name gets, by seat
 * @property {{level: string, seat: number, words: string} | null} challenge
 */

/** @type {Roster} */
let roster = { people: [], twins: {}, challenge: null };

/** Fill the picker with the people who are not sitting in another seat. */
function listPeople() {
  const free = roster.people.filter(({ seat }) => seat === null || `${seat}` === picking);
  const buttons = free.map(({ name, face, seat }) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    const label = Object.assign(document.createElement("b"), {
      textContent: name,
      translate: false,
    });
    Object.assign(button.dataset, { known: name, face });
    button.setAttribute("aria-pressed", `${seat !== null}`);
    button.append(portrait("person", face), label);
    return button;
  });
  all(".known")[0].replaceChildren(...buttons);
}

/** @param {Roster} news */
export function showRoster(news) {
  const { twins, challenge } = (roster = news);
  for (const { dataset } of all(".seat")) {
    atSeat(dataset.ofSeat, ".twin").textContent = twins[dataset.ofSeat] ?? "";
  }
  const [button] = all(".challenge");
  button.hidden = !challenge;
  if (!challenge) return;
  button.firstChild.replaceChildren(portrait(challenge.level));
  button.lastChild.textContent = challenge.words;
}

home.addEventListener("gorila:picker", listPeople);
home.addEventListener("click", ({ target }) => {
  const { challenge } = roster;
  if (!challenge || !all(".challenge")[0].contains(target)) return;
  sit(`${challenge.seat}`, challenge.level);
  all("[data-action=start]")[0].focus();
});

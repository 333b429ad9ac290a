// The start page's seats, picker and presets, which must work before Python has loaded.
// They only set the form's fields, and learn all that they need from its markup.

import { all, home, set, values } from "./form.js";
import { store, stored } from "./storage.js";

export let picking = "0"; // the seat that the picker is, or was last, open for

/** @type {(kind: unknown) => HTMLElement} */
const candidate = (kind) => all(`[data-candidate=${kind}]`)[0];
/** @type {(kind: unknown, face?: unknown) => any} */
export const portrait = (kind, face) =>
  all(
    kind === "person" ? `[data-face=${face}] svg` : `[data-candidate=${kind}] .portrait`,
  )[0].cloneNode(true);
/** @type {(seat: string, part: string) => any} */
export const atSeat = (seat, part) => all(`.seat[data-of-seat="${seat}"] ${part}`)[0];
/** @type {(preset: HTMLElement) => [string, (string | boolean)[]][]} */
const fieldsOf = (preset) => Object.entries(JSON.parse(preset.dataset.preset ?? "{}"));

/** Say in `data-seats` whether the table has room, is full, is large, or can take no more. */
function sizeTable() {
  const taken = (/** @type {string} */ seats) =>
    all(`${seats} select[name^=seat]`).map((field) => field.value !== "empty");
  const hasMore =
    Number(all("[name=game]:checked")[0].dataset.room) > taken(".seat:not(.extra)").length;
  const wantsMore = taken(".extra").includes(true);
  const isFull = wantsMore || !taken(".seat:not(.extra)").includes(false);
  home.dataset.seats =
    hasMore && wantsMore ? "large" : !isFull ? "usual" : hasMore ? "full" : "limit";
}

function render() {
  const now = values();
  sizeTable();
  for (const part of all("[data-of-seat]")) {
    const [seat, was] = [part.dataset.ofSeat, part.dataset.look];
    const [kind, wears] = [(part.dataset.kind = now[`seat_${seat}`]), now[`face_${seat}`]];
    if ((part.dataset.look = `${kind} ${wears}`) === was || !part.matches(".seat")) continue;
    const { name } = candidate(kind).dataset;
    const face = portrait(name ? kind : "person", wears);
    face.append(atSeat(seat, ".seat-mark"));
    atSeat(seat, ".head").replaceChildren(face);
    atSeat(seat, "small").textContent = atSeat(seat, "select").selectedOptions[0].text;
    atSeat(seat, "input").placeholder = name ?? atSeat(seat, "input").dataset.ownName;
  }
  for (const preset of all("[data-preset]")) {
    const fits = fieldsOf(preset).every(([name, fitting]) => fitting.includes(now[name]));
    preset.setAttribute("aria-pressed", String(fits));
  }
}

/**
 * Put a kind of player in a seat. A person's name is stored when they leave, for when they return.
 * @type {(seat: string, kind: string) => void}
 */
export function sit(seat, kind) {
  const [name, parked] = [`name_${seat}`, `parked:name_${seat}`];
  const before = values();
  if (before[`seat_${seat}`] === kind) return;
  set(`seat_${seat}`, kind);
  if (before[`seat_${seat}`] === "person" && store(parked, String(before[name]))) set(name, "");
  if (kind === "person" && !before[name]) set(name, stored(parked) ?? "");
}

/** @param {DOMStringMap} who the chosen button's data: a face, and perhaps a name */
function seatPerson({ face, known }) {
  sit(picking, "person");
  if (known) set(`name_${picking}`, known);
  set(`face_${picking}`, face ?? "");
}

/** @param {HTMLElement} preset */
function applyPreset(preset) {
  for (const [name, fitting] of fieldsOf(preset)) {
    if (fitting.includes(values()[name])) continue;
    if (name.startsWith("seat_")) sit(name.slice("seat_".length), String(fitting[0]));
    else set(name, fitting[0]);
  }
}

/** @param {string} seat */
function openPicker(seat) {
  picking = seat;
  const chosen = candidate(values()[`seat_${seat}`]);
  for (const one of all("[data-candidate]")) one.setAttribute("aria-pressed", `${one === chosen}`);
  for (const one of all("[data-face]")) {
    const worn = chosen.matches("[data-candidate=person]") && values()[`face_${seat}`];
    one.setAttribute("aria-pressed", `${one.dataset.face === worn}`);
  }
  home.dispatchEvent(new Event("gorila:picker"));
  Object.assign(all(".picker")[0], { hidden: false, className: `picker seat-${seat}` });
  chosen.focus();
}

function closePicker() {
  if (all(".picker")[0].hidden) return;
  all(".picker")[0].hidden = true;
  atSeat(picking, ".sitter").focus();
}

/** @type {(event: Event, selector: string) => any} */
const within = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);

home.addEventListener("click", (event) => {
  if (within(event, ".sitter")) return openPicker(within(event, ".seat").dataset.ofSeat);
  if (within(event, "[data-preset]")) return applyPreset(within(event, "[data-preset]"));
  if (event.detail > 1) return; // the second half of the click that opened the picker
  const chosen = within(event, "[data-candidate]");
  if (chosen) sit(picking, chosen.dataset.candidate);
  const person = within(event, ".picker [data-face]");
  if (person) seatPerson(person.dataset);
  closePicker();
});

home.addEventListener("focusin", (event) => within(event, ".picker") || closePicker());

home.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closePicker();
  if (event.key !== "Enter" || event.isComposing || !within(event, "input")) return;
  event.preventDefault(); // or the form would start the game
  const names = all(".seat input").filter((field) => field.offsetParent);
  const next = names.includes(event.target) && names[names.indexOf(event.target) + 1];
  (next || all("[data-action=start]")[0]).focus();
});

// Typing a name in an empty seat puts a person there, after the name's own event has been handled.
home.addEventListener("input", (event) => {
  const seat = within(event, ".seat input") && within(event, ".seat");
  if (seat?.dataset.kind === "empty" && within(event, "input").value) {
    setTimeout(set, 0, `seat_${seat.dataset.ofSeat}`, "person");
  }
});

// Scroll to the settings when they unfold. `scrollIntoView` would scroll an embedding page too.
home.addEventListener("click", (event) => {
  const [fields] = all(".fields");
  if (within(event, "summary")) setTimeout(() => fields.scrollTo(0, fields.clientHeight - 60));
});

home.addEventListener("gorila:form", render);
render();

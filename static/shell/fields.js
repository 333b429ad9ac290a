// Reads and fills the form's fields, whose names are those of the settings.

import { all } from "./page.js";

/** @typedef {Record<string, string | boolean>} Fields */

/** @type {(field: any) => string | boolean} */
export const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

/**
 * Returns what the form shows. The radio buttons of the ways only stand for other fields.
 * @returns {Fields}
 */
export function values() {
  const shown = all("[name]:not([name=way])").filter((it) => it.type !== "radio" || it.checked);
  return Object.fromEntries(shown.map((field) => [field.name, valueOf(field)]));
}

/**
 * Shows a value in every field of that name that can take it, in a table's menu too.
 * @type {(name: string, value: string | boolean | null) => void}
 */
export function fill(name, value) {
  if (value === null) return;
  const text = String(value);
  for (const field of document.getElementsByName(name)) {
    if (field instanceof HTMLSelectElement) {
      const fits = field.value !== text && [...field.options].some((it) => it.value === text);
      if (fits) field.value = text;
    } else if (field instanceof HTMLInputElement) {
      if (field.type === "checkbox") {
        if (text === "true" || text === "false") field.checked = text === "true";
      } else if (field.type === "radio") {
        if (field.value === text) field.checked = true;
      } else if (field.value !== text && text.length <= field.maxLength) field.value = text;
    }
  }
}

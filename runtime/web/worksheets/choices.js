// A worksheet's choices, as the form and the address both hold them.
//
// People bookmark these addresses, so the names, values and defaults are kept for ever.

/** @typedef {Record<string, string>} Choices By the name of the field. */

/** Switches are `yes` or `no` in the address. */
const SWITCHES = ["symmetric", "name-and-date", "qr"];
const FIELDS = ["levels", "first", "count", "pupils", "per-page", "answers", ...SWITCHES, "title"];

/** How much of a refused choice a message repeats. */
const LONGEST_QUOTE = 60;

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const inputsNamed = (form, name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);

/**
 * @param {HTMLFormElement} form
 * @returns {Choices}
 */
export function readForm(form) {
  const data = new FormData(form);
  /** @param {string} name */
  const value = (name) => (SWITCHES.includes(name) ? (data.has(name) ? "yes" : "no") : data.getAll(name).join(","));
  const choices = Object.fromEntries(FIELDS.map((name) => [name, value(name)]));
  return data.get("audience") === "class" ? { ...choices, pupils: "1" } : choices;
}

/**
 * Sets the form from an address. What the address leaves out goes back to its default.
 * @param {HTMLFormElement} form
 * @param {string} hash
 * @returns {string | undefined} The first `name=value` that the form does not offer.
 */
export function fillForm(form, hash) {
  const wanted = new URLSearchParams(hash.slice(1));
  if (wanted.get("pupils") === "1") wanted.delete("pupils");
  form.reset();
  fillField(form, "audience", wanted.has("pupils") ? "pupils" : "class");
  const refused = [...wanted].filter(([name, value]) => !FIELDS.includes(name) || !fillField(form, name, value));
  return refused[0]?.join("=").slice(0, LONGEST_QUOTE);
}

/** @param {Choices} choices */
export const toHash = (choices) => `#${String(new URLSearchParams(choices)).replaceAll("%2C", ",")}`;

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether the field can hold the value.
 */
function fillField(form, name, value) {
  const inputs = inputsNamed(form, name);
  if (SWITCHES.includes(name)) {
    inputs[0].checked = value === "yes";
    return value === "yes" || value === "no";
  }
  if (inputs[0].type === "text") {
    inputs[0].value = value;
    return true;
  }
  const values = inputs[0].type === "checkbox" ? value.split(",").filter(Boolean) : [value];
  if (!values.every((one) => inputs.some((input) => input.value === one))) return false;
  for (const input of inputs) input.checked = values.includes(input.value);
  return true;
}

// The form's sections: a card for each, made from the page's template.

import { all, element } from "../shared/dom.js";
import { everyTrack, isClassic, trackOf, trackParts } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { offeredTracks } from "../shared/tracks.js";
import { withCommaForThousands } from "../shared/typed-number.js";
import { daysOf, levelsOf, newSection, runOf, runText, sourceOf } from "./draft.js";
import { controls, fillFields } from "./fields.js";

/** @typedef {import("./draft.js").Section} Section */
/** @typedef {import("./draft.js").Settings} Settings */

/** The settings that say which puzzles a section has. */
const OF_SOURCE = ["kind", "level", "numbers", "dates", "file", "asymmetric", "order"];

/** @type {(card: HTMLElement, name: string) => import("./fields.js").Control} */
const part = (card, name) => controls(`[data-part=${name}]`, card)[0];

/** @type {(section: Section) => string} With no kind of its own, a section of days takes the site's first, and any other the usual one. */
const kindOf = (section) => section.kind ?? trackParts(sourceOf(section) === "dates" ? shared.site.levels[0] : "").kind;

/** @type {(within: Element) => number} The place of the section that it is in. */
export const placeOf = (within) => Number(within.closest(".book-section")?.getAttribute("data-place"));

/**
 * @param {HTMLElement} form
 * @param {Settings} settings
 */
export function drawSections(form, settings) {
  const template = /** @type {HTMLTemplateElement} */ (all("template", form)[0]);
  const cards = settings.section.map((_, place) => {
    const card = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
    for (const field of all("[data-field]", card)) field.dataset.field = `section.${place}.${field.dataset.field}`;
    for (const control of controls("[name]", card)) control.name = `section.${place}.${control.name}`;
    Object.assign(card.dataset, { place, field: `section.${place}` });
    all("legend", card)[0].textContent = text("book_maker.section", { number: place + 1 });
    all("[data-action=raise]", card)[0].hidden = place === 0;
    all("[data-action=lower]", card)[0].hidden = place === settings.section.length - 1;
    fillCard(card, settings);
    return card;
  });
  all(".book-sections", form)[0].replaceChildren(...cards);
}

/** @type {(card: HTMLElement, settings: Settings) => void} */
function fillCard(card, settings) {
  const section = settings.section[placeOf(card)];
  const [source, run, [firstDay, lastDay]] = [sourceOf(section), runOf(section), daysOf(section)];
  for (const shown of all("[data-sources]", card)) shown.hidden = !shown.dataset.sources?.split(" ").includes(source);
  // An opened file may have a kind that the site does not offer.
  const kinds = [...new Set([...shared.site.kinds.map(({ id }) => id), kindOf(section)])];
  const options = kinds.map((kind) => element("option", { value: kind }, named("kinds", kind)));
  part(card, "kind").replaceChildren(...(source === "dates" ? [element("option", { value: "" }, text("book_maker.days_own"))] : []), ...options);
  const kind = source === "dates" ? section.kind : kindOf(section);
  for (const [name, value] of Object.entries({ source, kind, first: run?.first ?? 1, count: run?.count, firstDay, lastDay })) {
    part(card, name).value = String(value ?? "");
  }
  fillFields(card, settings);
  drawLevels(card, section);
  drawTotal(card, section);
}

/** @type {(kind: string) => string[]} Those that the site offers, or else all that the kind has. */
function levelsFor(kind) {
  const tracks = offeredTracks(kind).length > 0 ? offeredTracks(kind) : everyTrack();
  return tracks.map(trackParts).flatMap((track) => (track.kind === kind ? [track.level] : []));
}

/** @type {(card: HTMLElement, section: Section) => void} */
function drawLevels(card, section) {
  const [kind, chosen] = [kindOf(section), levelsOf(section)];
  const chip = (/** @type {string} */ level) => {
    const box = element("input", { type: "checkbox", value: level, "data-part": "level" });
    box.checked = chosen.includes(level);
    return element("label", { class: "maker-choice" }, box, element("span", {}, named("levels", level)));
  };
  all(".book-levels", card)[0].replaceChildren(...[...new Set([...levelsFor(kind), ...chosen])].map(chip));
  const asymmetric = all("[data-field$=asymmetric]", card)[0];
  asymmetric.hidden = !section.asymmetric && (sourceOf(section) !== "numbers" || !isClassic(trackOf({ kind, level: "" })));
}

/** @type {(card: HTMLElement, section: Section) => void} */
function drawTotal(card, section) {
  const count = (runOf(section)?.count ?? 0) * levelsOf(section).length;
  all(".book-total", card)[0].textContent = count ? text("book_maker.section_total", { count }) : "";
}

/** @type {(typed: string) => number} Not a number unless it is a whole one. */
const wholeNumber = (typed) => Number(/^\d+$/.exec(withCommaForThousands(typed).replace(/\s|,(?=\d{3}\b)/g, "")) ?? NaN);

/**
 * Follows a control that is only a part of a setting, or that others depend on.
 * @type {(control: import("./fields.js").Control, settings: Settings) => void}
 */
export function followPart(control, settings) {
  const card = /** @type {HTMLElement} */ (control.closest(".book-section"));
  const section = settings.section[placeOf(card)];
  const setLevels = (/** @type {string[]} */ levels) => (section.level = levels.length === 1 ? levels[0] : levels);
  switch (control.dataset.part) {
    case "source": {
      OF_SOURCE.forEach((name) => delete section[name]);
      const others = settings.section.filter((other) => other !== section);
      Object.assign(section, { numbers: newSection({ section: others }), dates: { dates: nextYear() }, file: { file: "" } }[control.value]);
      return fillCard(card, settings);
    }
    case "kind": {
      section.kind = control.value || undefined;
      delete section.asymmetric;
      const offered = levelsFor(kindOf(section));
      const kept = levelsOf(section).filter((level) => offered.includes(level));
      if (sourceOf(section) !== "file") setLevels(kept.length > 0 || !section.kind ? kept : offered.slice(0, 1));
      return fillCard(card, settings);
    }
    case "level":
      setLevels(controls("[data-part=level]:checked", card).map(({ value }) => value));
      break;
    case "firstDay":
    case "lastDay":
      section.dates = `${part(card, "firstDay").value}..${part(card, "lastDay").value}`;
      break;
    default: {
      const [first, count] = ["first", "count"].map((name) => wholeNumber(part(card, name).value));
      section.numbers = first > 0 && count > 0 ? runText(first, count) : undefined;
    }
  }
  drawTotal(card, section);
}

function nextYear() {
  const year = new Date().getFullYear() + 1;
  return `${year}-01-01..${year}-12-31`;
}

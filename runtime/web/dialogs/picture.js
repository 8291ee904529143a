// Saves the puzzle on show as a picture. The clock stops in a dialog, so it shows no grid to study.

import { sheetEngine } from "../print/engine.js";
import { button, element } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { nameParts } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";
import { showDialog } from "./dialog.js";

/** Sharp on a slide, and on paper up to 13 cm. */
const PIXELS = 1600;

/** @type {Record<string, { size: string, file: (svg: string) => Blob | Promise<Blob> }>} */
const FORMATS = {
  png: { size: String(PIXELS), file: rasterised },
  svg: { size: "100mm", file: (svg) => new Blob([svg], { type: "image/svg+xml" }) },
};

/** @param {import("../game/game.js").Game} game */
export function showPicture(game) {
  const { puzzle } = game;
  if (!puzzle) return;
  const answer = element("input", { type: "checkbox", class: "switch" });
  const report = element("p", { role: "status", class: "transfer-report" });

  /** @param {string} format */
  const save = async (format) => {
    const { id, rules, givens, solution } = puzzle;
    const { pictures, letters } = game.board.look.aids ?? {};
    const name = nameParts(id) ? id : text("picture.name");
    const [stem, filled] = answer.checked ? [text("picture.name_answer", { name }), solution ?? ""] : [name];
    report.textContent = text("notices.preparing");
    try {
      const svg = (await sheetEngine()).picture(rules || "classic", givens, filled, FORMATS[format].size, Boolean(pictures), letters !== undefined);
      if (!svg) throw new Error(`${id} lacks a grid`);
      download(await FORMATS[format].file(svg), `${stem}.${format}`);
      report.textContent = "";
    } catch {
      report.textContent = text("notices.not_loaded");
    }
  };
  const buttons = Object.keys(FORMATS).map((format) => button(text(`picture.${format}`), () => save(format)));
  showDialog(
    game,
    text("picture.title"),
    element("p", {}, text("picture.about")),
    element("label", { class: "setting" }, element("span", {}, text("picture.answer")), answer),
    element("p", {}, element("small", {}, text("picture.formats"))),
    element("div", { class: "button-row" }, ...buttons),
    report,
  );
}

/** @type {(svg: string) => Promise<Blob>} */
async function rasterised(svg) {
  // The site's security policy lets in images as data, but not as blobs.
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = element("canvas", { width: String(PIXELS), height: String(PIXELS) });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("no PNG")))));
}

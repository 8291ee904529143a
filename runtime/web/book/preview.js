// The preview: the cover, and one pair of facing pages at a time.

import { all, element } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { text } from "../shared/strings.js";
import { sentence } from "./faults.js";

/** A picture that is fit to print would hold up the page at every change, so a copy of this size is shown. */
const PICTURE_PIXELS = 1000;

/** @type {WeakMap<Uint8Array, Promise<string>>} The security policy allows a picture as data, but not as a blob. */
const pictures = new WeakMap();

export class Preview {
  #drawing = new Latest();
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** Until a person turns a page, it stays open at the first puzzle. */
  #wasTurned = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./bindery.js").Bindery} bindery
   */
  constructor(root, bindery) {
    this.bindery = bindery;
    this.cover = all(".book-cover", root)[0];
    this.spread = all(".book-spread", root)[0];
    this.pager = all(".book-pager", root)[0];
    this.label = all("output", this.pager)[0];
    this.slider = /** @type {HTMLInputElement} */ (all("[type=range]", root)[0]);
    this.slider.oninput = () => this.#turn(0);
    for (const button of all("[data-turn]", root)) button.onclick = () => this.#turn(Number(button.dataset.turn));
  }

  /**
   * @param {import("./bindery.js").Layout} layout
   * @param {Map<string, Uint8Array>} files
   */
  async show({ pages, firstPuzzlePage, cover, coverFault }, files) {
    this.#files = files;
    this.slider.max = String(pages / 2);
    if (!this.#wasTurned) this.slider.valueAsNumber = Math.ceil(firstPuzzlePage / 2);
    this.cover.replaceChildren(coverFault ? element("p", {}, sentence(coverFault)) : this.#leaf(cover, text("book_maker.cover")));
    this.pager.removeAttribute("disabled");
    await this.#drawSpread();
  }

  /** For when the worker has gone, and the pages with it. */
  lock() {
    this.#drawing.cancel();
    this.pager.setAttribute("disabled", "");
  }

  /** @param {number} spreads */
  #turn(spreads) {
    this.#wasTurned = true;
    this.slider.valueAsNumber += spreads;
    this.#drawSpread().catch(() => this.lock());
  }

  #drawSpread() {
    return this.#drawing.run(async (wait) => {
      // A dragged slider would otherwise queue every page that it passes.
      await wait(new Promise((resume) => setTimeout(resume, 20)));
      const indices = [-1, 0].map((side) => 2 * this.slider.valueAsNumber + side);
      /** @type {(string | undefined)[]} */
      const pages = await wait(this.bindery.call("pages", indices));
      const name = (/** @type {number} */ index) => text("book_maker.page", { number: index + 1 });
      this.spread.replaceChildren(...pages.map((page, side) => this.#leaf(page, name(indices[side]))));
      const [first, last] = indices.filter((_, side) => pages[side]);
      this.label.textContent = last === undefined ? name(first) : text("book_maker.spread", { first: first + 1, last: last + 1 });
      this.slider.setAttribute("aria-valuetext", this.label.textContent);
    });
  }

  /**
   * @param {string | null | undefined} markup It holds no text: words are curves in it.
   * @param {string} name
   */
  #leaf(markup, name) {
    if (!markup) return element("div");
    const leaf = element("div", { role: "img", "aria-label": name });
    leaf.innerHTML = markup;
    const { width, height } = /** @type {SVGSVGElement} */ (leaf.firstElementChild).viewBox.baseVal;
    leaf.style.setProperty("--shape", String(width / height));
    for (const image of all("image", leaf)) {
      const bytes = this.#files.get(image.dataset.file ?? "");
      if (!bytes) continue;
      // A picture that the browser cannot show is left blank. Its PDF says what is wrong.
      if (!pictures.has(bytes)) pictures.set(bytes, smallCopy(bytes).catch(() => "data:,"));
      void pictures.get(bytes)?.then((address) => image.setAttribute("href", address));
    }
    return leaf;
  }
}

/** @param {Uint8Array} bytes */
async function smallCopy(bytes) {
  const picture = await createImageBitmap(new Blob([/** @type {BlobPart} */ (bytes)]));
  const scale = Math.min(1, PICTURE_PIXELS / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(element("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // The PDF lays a picture on white too.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.toDataURL("image/jpeg");
}

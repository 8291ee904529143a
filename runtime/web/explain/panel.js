// Shows one stage of an explanation: its words in a panel, and its drawing on the board.

import { all, button, element } from "../shared/dom.js";
import { address } from "../shared/site.js";
import { text } from "../shared/strings.js";

// Screen readers heed a live region only if it is in the page before its words are.
const announcer = element("div", { class: "visually-hidden explain-announcer", "aria-live": "polite" });
(document.querySelector("main") ?? document.body).append(announcer);

export class Panel {
  #heading = element("p", { class: "explain-technique" });
  #words = element("p", { class: "explain-words", tabindex: "0" });
  #key = element("p", { class: "explain-key" }, text("explain.key"));
  #overlay = element("div", { class: "explain-overlay" });
  #spoken = "";

  /**
   * @param {import("./stages.js").Host} host
   * @param {Record<"next" | "apply" | "close", () => void>} actions
   */
  constructor(host, actions) {
    this.host = host;
    this.next = button("", actions.next, "button button-primary");
    this.shortcut = button("", actions.apply);
    const close = button(text("explain.close"), actions.close);
    const buttons = element("div", { class: "explain-buttons" }, this.next, this.shortcut, close);
    const attributes = { class: "explain", role: "group", "aria-label": text("explain.title") };
    this.root = element("div", attributes, this.#heading, this.#words, this.#key, buttons);
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) actions.close();
    });
  }

  /**
   * @param {import("./stages.js").Advice} advice
   * @param {number} index
   */
  show({ stages, shortcut }, index) {
    const { words, technique, drawing = "", drawsNotes = false, next = "" } = stages[index];
    const name = technique && text(`techniques.${technique.replaceAll("-", "_")}`);
    this.#heading.hidden = !name;
    if (name) {
      const lesson = element("a", { href: address(`lessons/${technique}.html`) }, text("explain.lesson"));
      this.#heading.replaceChildren(element("strong", {}, name), " ", lesson);
    }
    const isNewName = name && !stages[index - 1].technique;
    this.#spoken = isNewName ? text("explain.technique", { technique: name }) : words;
    this.#words.textContent = words;
    this.#key.hidden = !drawsNotes;
    label(this.next, next);
    label(this.shortcut, index < stages.length - 1 ? shortcut : undefined);

    // The tutor draws only shapes and digits, so no one's text becomes markup here.
    this.#overlay.innerHTML = drawing;
    this.host.board.classList.toggle("explain-draws-notes", drawsNotes);
    if (!this.root.isConnected) {
      this.host.panel.append(this.root);
      this.host.board.append(this.#overlay);
    }
  }

  /** Brings the stage to the player's eyes and ears. */
  present() {
    announcer.replaceChildren(element("p", {}, this.#spoken));
    // On a small screen, the later of these win the room.
    for (const part of [...all(".game-pad"), this.host.board, this.root]) part.scrollIntoView({ block: "nearest" });
  }

  hide() {
    if (this.root.contains(document.activeElement)) all('[tabindex="0"]', this.host.board)[0]?.focus({ preventScroll: true });
    announcer.replaceChildren();
    this.root.remove();
    this.#overlay.remove();
    this.host.board.classList.remove("explain-draws-notes");
  }
}

/**
 * @param {HTMLElement} control
 * @param {string} [words] Without any, it is hidden.
 */
function label(control, words = "") {
  control.textContent = words;
  control.hidden = !words;
}

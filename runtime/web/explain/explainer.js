// Each press of Explain shows one stage more, and the last applies the step.

import { Panel } from "./panel.js";
import { adviceFor } from "./stages.js";

export class Explainer {
  /** @type {import("./stages.js").Advice | undefined} */
  #advice;
  #stage = 0;
  /** @type {number[]} */
  #notesWhenAsked = [];

  /** @param {import("./stages.js").Host} host */
  constructor(host) {
    this.host = host;
    this.panel = new Panel(host, {
      next: () => this.press(),
      apply: () => this.#apply(),
      close: () => this.#close(),
    });
    host.onChange(() => this.#follow());
  }

  press() {
    if (!this.#advice) {
      this.#notesWhenAsked = this.host.state().notes;
      const advice = adviceFor(this.host, this.#notesWhenAsked);
      if (advice.apply) this.host.consult();
      this.#advice = advice;
      this.#stage = 0;
    } else if (++this.#stage === this.#advice.stages.length) {
      return this.#apply();
    }
    this.panel.show(this.#advice, this.#stage);
    this.panel.present();
  }

  #apply() {
    const apply = this.#advice?.apply;
    this.#close();
    apply?.();
  }

  #close() {
    this.#advice = undefined;
    this.panel.hide();
  }

  /** Stays open while the player carries the step out by hand, a note at a time. */
  #follow() {
    if (!this.#advice) return;
    const advice = adviceFor(this.host, this.#notesWhenAsked);
    if (advice.subject !== this.#advice.subject) return this.#close();
    this.#advice = advice;
    this.panel.show(advice, this.#stage);
  }
}

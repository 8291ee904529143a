// Each press of Explain shows one stage more, and the last applies the step.

import { Panel } from "./panel.js";
import { adviceFor, stagesOfReach } from "./stages.js";

/** @typedef {import("#wasm/tutor").Tutor} Tutor */

export class Explainer {
  /** @type {{ tutor: Tutor, question: import("./host.js").Question, opening: import("./stages.js").Stage[], advice: import("./stages.js").Advice, stage: number } | undefined} */
  #open;

  /** @type {string | undefined} The puzzle of which the player has heard that the steps do not finish it. */
  #warnedOf;

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.host = host;
    this.panel = new Panel(host, {
      next: () => this.#open && this.press(this.#open.tutor),
      back: () => this.#turn(-1),
      apply: () => this.#apply(),
      goOn: () => this.#goOn(),
      close: () => this.#close(),
    });
    host.onChange(() => this.#follow());
  }

  /** @param {Tutor} tutor One that reads a grid of this size. */
  press(tutor) {
    if (!this.#open) this.#ask(tutor);
    else if (this.#open.stage === this.#open.advice.stages.length - 1) this.#apply();
    else this.#turn(1);
  }

  /** @param {Tutor} tutor */
  #ask(tutor) {
    const question = this.host.question();
    const advice = adviceFor(tutor, this.host, question);
    if (!advice) throw new Error("the tutor could not read the game");
    if (advice.isHint) this.host.consult();
    const opening = advice.isStep ? this.#warning(tutor) : [];
    advice.stages.unshift(...opening);
    this.#open = { tutor, question, opening, advice, stage: 0 };
    this.#turn(0);
  }

  /** @param {Tutor} tutor */
  #warning(tutor) {
    const { id, rating } = this.host.puzzle ?? {};
    if (rating !== "beyond-expert" || id === this.#warnedOf) return [];
    this.#warnedOf = id;
    return stagesOfReach(tutor, this.host);
  }

  /** @param {number} stages How far to go, forwards or back. */
  #turn(stages) {
    if (!this.#open) return;
    const { advice } = this.#open;
    const stage = (this.#open.stage += stages);
    if (advice.shown?.length && stage === advice.stages.length - 1) {
      this.host.recordShown(advice.shown);
      delete advice.shown;
    }
    this.panel.show(advice, stage);
    this.panel.present();
  }

  #apply() {
    const { apply, goesOn } = this.#open?.advice ?? {};
    if (goesOn) return this.#goOn();
    this.#close();
    apply?.();
  }

  /** The same board gets the same step, until the player asks for the next. */
  #goOn() {
    this.host.recordShown(new Uint32Array());
    if (this.#open) this.#ask(this.#open.tutor);
  }

  #close() {
    this.#open = undefined;
    this.panel.hide();
  }

  /** Stays open while the player carries the step out by hand, a note at a time. */
  #follow() {
    if (!this.#open) return;
    const advice = adviceFor(this.#open.tutor, this.host, this.#open.question);
    if (!advice) return this.#close();
    advice.stages.unshift(...this.#open.opening);
    this.#open.advice = advice;
    this.panel.show(advice, this.#open.stage);
  }
}

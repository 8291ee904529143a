// Each press of Explain shows one stage more, and the last applies the step.

import { Panel } from "./panel.js";
import { adviceFor } from "./stages.js";

export class Explainer {
  /** @type {{ question: import("./host.js").Question, advice: import("./stages.js").Advice, stage: number } | undefined} */
  #open;

  /**
   * @param {import("#wasm/tutor").Tutor} tutor
   * @param {import("./host.js").Host} host
   */
  constructor(tutor, host) {
    this.tutor = tutor;
    this.host = host;
    this.panel = new Panel(host, {
      next: () => this.press(),
      back: () => this.#turn(-1),
      apply: () => this.#apply(),
      goOn: () => this.#goOn(),
      close: () => this.#close(),
    });
    host.onChange(() => this.#follow());
  }

  press() {
    if (!this.#open) this.#ask();
    else if (this.#open.stage === this.#open.advice.stages.length - 1) this.#apply();
    else this.#turn(1);
  }

  #ask() {
    const question = this.host.question();
    const advice = adviceFor(this.tutor, this.host, question);
    if (!advice) throw new Error("the tutor could not read the game");
    if (advice.isHint) this.host.consult();
    this.#open = { question, advice, stage: 0 };
    this.#turn(0);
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
    this.#ask();
  }

  #close() {
    this.#open = undefined;
    this.panel.hide();
  }

  /** Stays open while the player carries the step out by hand, a note at a time. */
  #follow() {
    if (!this.#open) return;
    const advice = adviceFor(this.tutor, this.host, this.#open.question);
    if (!advice) return this.#close();
    this.#open.advice = advice;
    this.panel.show(advice, this.#open.stage);
  }
}

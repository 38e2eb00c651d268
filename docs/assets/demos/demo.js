// What the demos share. docs/publish/demos.py writes their plots, sliders and status line.

import { format } from "./numbers.js";

export class Demo extends HTMLElement {
  connectedCallback() {
    this.plots = this.querySelectorAll(".og-plots > svg");
    this.addEventListener("input", () => this.update());
    // This also fires once at the start.
    new ResizeObserver(() => this.update()).observe(this.plots[0]);
  }

  /** Read the sliders, redraw, and show the sentence that `draw` returns. */
  update() {
    const values = {};
    for (const slider of this.querySelectorAll("input")) {
      values[slider.name] = slider.valueAsNumber;
      slider.nextElementSibling.textContent = format(slider.valueAsNumber);
    }
    const unbroken = this.draw(values).replace(/ ([=≈×−+]) /g, "\u00a0$1\u00a0");
    this.querySelector("[role=status]").textContent = unbroken;
  }
}

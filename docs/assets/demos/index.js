import { LogisticCurve } from "./logistic-curve.js";
import { Tumour } from "./tumour.js";
import { TwoGaussians } from "./two-gaussians.js";

customElements.define("og-logistic-curve", LogisticCurve);
customElements.define("og-two-gaussians", TwoGaussians);
customElements.define("og-tumour", Tumour);

/// <reference lib="dom" />
/** The slider and its buttons, which decide what time is asked for. */
import type { Frame } from "./contract.ts";
import { byId, clockText, element, fill, withShare } from "./dom.ts";

export class Transport {
  /** Undefined for the latest. */
  #t: number | undefined;
  #isPlaying = false;
  #steppedAt = 0;
  #frame: Frame | undefined;
  readonly #slider = byId<HTMLInputElement>("time");

  constructor(onChange: () => void) {
    const goTo = (t: number | undefined, isPlaying: boolean): void => {
      [this.#t, this.#isPlaying, this.#steppedAt] = [t, isPlaying, performance.now()];
      onChange();
    };
    this.#slider.oninput = () => goTo(this.#slider.valueAsNumber, false);
    byId("live").onclick = () => goTo(undefined, false);
    byId("play").onclick = () => {
      const { t = 0, first = 0, last = 0 } = this.#frame ?? {};
      goTo(this.#isPlaying || t < last ? t : first, !this.#isPlaying);
    };
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** A scene that has ended opens at its start, and a live one at its latest. */
  open(hasEnded: boolean): void {
    [this.#t, this.#isPlaying] = [hasEnded ? 0 : undefined, false];
  }

  nextTime(): number | undefined {
    const now = performance.now(), speed = Number(byId<HTMLSelectElement>("speed").value);
    if (this.#isPlaying) this.#t! += speed * (now - this.#steppedAt) / 1000;
    this.#steppedAt = now;
    return this.#t;
  }

  show(frame: Frame): void {
    const { t, first, last, scene, chosen } = this.#frame = frame;
    if (this.#isPlaying && this.#t! >= last) [this.#t, this.#isPlaying] = [undefined, false];
    byId("transport").hidden = first === last;
    Object.assign(this.#slider, { min: first, max: last, value: this.#t ?? t });
    byId("clock").textContent = `${clockText(t)} / ${clockText(last)}`;
    byId("play").textContent = this.#isPlaying ? "Pause" : "Play";
    byId("live").hidden = scene.verdict !== undefined;
    byId("live").ariaPressed = String(this.#t === undefined);
    const marks = (chosen?.milestones ?? []).map(({ t, kind, text }) =>
      Object.assign(withShare(element("i", `is-${kind}`), (t - first) / (last - first)), { title: text })
    );
    fill(byId("milestones"), marks);
  }
}

/**
 * A process's figures, for Prometheus. Code keeps plain numbers, and a metric reads them when it is scraped, so
 * that counting costs an addition. `docs/metrics.md` is generated from the declarations.
 */
import { Counter, Gauge, Registry } from "prom-client";

/** One figure, or one for each value of the metric's label. Undefined leaves the metric out. */
export type Reading = number | Readonly<Record<string, number>> | undefined;

export interface Metric<Source> {
  readonly name: string;
  /** A counter only rises, until its process starts again. */
  readonly type: "counter" | "gauge";
  readonly help: string;
  readonly label?: string;
  read(source: Source): Reading | Promise<Reading>;
}

export class Metrics {
  readonly #registry = new Registry();

  /** Every figure carries `labels`. */
  constructor(labels: Readonly<Record<string, string>>) {
    this.#registry.setDefaultLabels(labels);
  }

  add<Source>(metrics: readonly Metric<Source>[], source: Source): void {
    for (const { name, type, help, label, read } of metrics) {
      const options = { name, help, labelNames: label ? [label] : [], registers: [this.#registry], collect };
      const series = type === "counter" ? new Counter(options) : new Gauge(options);

      // deno-lint-ignore no-inner-declarations
      async function collect(): Promise<void> {
        const reading = await read(source);
        series.reset();
        if (reading === undefined) series.remove({});
        else if (typeof reading === "number") series.inc(reading);
        else for (const [key, value] of Object.entries(reading)) series.labels(key).inc(value);
      }
    }
  }

  async response(): Promise<Response> {
    return new Response(await this.#registry.metrics(), {
      headers: { "content-type": this.#registry.contentType },
    });
  }
}

/**
 * A process's figures, for Prometheus. Code keeps plain numbers, and a metric reads them when it is scraped, so
 * that counting costs an addition. `docs/metrics.md` is generated from the declarations.
 */
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** One figure, or one for each value of the metric's label. Undefined leaves the metric out. */
export type Reading = number | Readonly<Record<string, number>> | undefined;

interface Described {
  readonly name: string;
  readonly help: string;
  readonly label?: string;
}

interface Read<Source> extends Described {
  /** A counter only rises, until its process starts again. */
  readonly type: "counter" | "gauge";
  read(source: Source): Reading;
}

interface Observed<Source> extends Described {
  readonly type: "histogram";
  readonly buckets: readonly number[];
  watch(source: Source, observe: (value: number) => void): void;
}

export type Metric<Source> = Read<Source> | Observed<Source>;

export class Metrics {
  readonly #registry = new Registry();
  readonly #readers: (() => Promise<void>)[] = [];

  /** Every figure carries `labels`. */
  constructor(labels: Readonly<Record<string, string>>) {
    this.#registry.setDefaultLabels(labels);
  }

  /** `look` runs once for each scrape, for all of the metrics. A histogram is given its first result. */
  add<Source>(metrics: readonly Metric<Source>[], look: () => Source | Promise<Source>): void {
    const updates = metrics.map((metric) => this.#register(metric, look));
    this.#readers.push(async () => {
      const source = await look();
      for (const update of updates) update(source);
    });
  }

  async response(): Promise<Response> {
    await Promise.all(this.#readers.map((read) => read()));
    return new Response(await this.#registry.metrics(), {
      headers: { "content-type": this.#registry.contentType },
    });
  }

  #register<Source>(metric: Metric<Source>, look: () => Source | Promise<Source>): (source: Source) => void {
    const { name, help, label } = metric;
    const options = { name, help, labelNames: label ? [label] : [], registers: [this.#registry] };
    if (metric.type === "histogram") {
      const histogram = new Histogram({ ...options, buckets: [...metric.buckets] });
      void Promise.resolve(look()).then((source) =>
        metric.watch(source, (value) => histogram.observe(value))
      );
      return () => {};
    }
    const series = metric.type === "counter" ? new Counter(options) : new Gauge(options);
    return (source) => {
      const reading = metric.read(source);
      series.reset();
      if (reading === undefined) series.remove({});
      else if (typeof reading === "number") series.inc(reading);
      else for (const [key, value] of Object.entries(reading)) series.labels(key).inc(value);
    };
  }
}

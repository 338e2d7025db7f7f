/** The report's pictures, as SVG. */
import { html } from "hono/html";
import type { Geography } from "../../../data/client/geography.ts";
import { drawLand } from "../../inspector/land.ts";
import type { Step } from "../trajectory.ts";
import type { Result } from "./episode.ts";

export type Markup = ReturnType<typeof html>;

export interface Story {
  readonly result: Result;
  readonly steps: readonly Step[];
}

type Sample = Extract<Step, { type: "sample" }>;
type Pixel = readonly [number, number];

const SIZE = 530;
const MARGIN = 44;
const MAX_POINTS = 400;
const LEAST_YARDS = 120;
const LAND_PIXELS = 265;

export function experienceChart(stories: readonly Story[]): Markup {
  const ends = stories.flatMap((story) => samplesOf(story).slice(-1));
  const seconds = Math.max(1, ...ends.map(({ t }) => t)),
    most = Math.max(1, ...ends.map(({ experience }) => experience));
  const span = SIZE - 2 * MARGIN, base = SIZE - MARGIN;
  const pixelOf = (
    { t, experience }: Sample,
  ): Pixel => [MARGIN + span * t / seconds, base - span * experience / most];
  const marks = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    html`
      <path d="M${MARGIN} ${base - span * share}h${span}" stroke="#ddd" />
      <text x="${MARGIN - 4}" y="${base - span * share + 4}" text-anchor="end">${Math.round(
        most * share,
      )}</text>
      <text x="${MARGIN + span * share}" y="${base + 16}" text-anchor="middle">${(seconds * share / 60)
        .toFixed(1)}</text>
    `
  );
  return html`<svg width="${SIZE}" height="${SIZE}" role="img">${marks}${
    stories.map((story) => line(story, pixelOf))
  }</svg>`;
}

/** Of the map on which most time was spent, over its land. */
export async function routeMap(whole: readonly Story[], geography: Geography): Promise<Markup> {
  const { map, stories } = onBusiestMap(whole);
  const samples = stories.flatMap(samplesOf);
  const [[south, north], [east, west]] = (["x", "y"] as const).map((axis) =>
    rangeOf(samples.map((each) => each[axis]))
  );
  const yards = 1.2 * Math.max(LEAST_YARDS, north - south, west - east);
  // The game's x points north, and its y west.
  const pixelOf = ({ x, y }: { x: number; y: number }): Pixel => [
    SIZE * (0.5 - (y - (east + west) / 2) / yards),
    SIZE * (0.5 - (x - (south + north) / 2) / yards),
  ];
  const land = await drawLand(geography.map(map), {
    north: (south + north + yards) / 2,
    west: (east + west + yards) / 2,
    pixels: LAND_PIXELS,
    yardsPerPixel: yards / LAND_PIXELS,
  });
  const starts = stories.flatMap((story) => samplesOf(story).slice(0, 1)).map(pixelOf);
  const deaths = stories.flatMap(({ steps }) => steps.filter((step) => step.type === "death")).map(pixelOf);
  return html`<svg width="${SIZE}" height="${SIZE}" role="img" class="map">
<image width="${SIZE}" height="${SIZE}" opacity=".75" href="data:image/png;base64,${land.toBase64()}"/>
${stories.map((story) => line(story, pixelOf))}
${
    starts.map(([x, y]) =>
      html`
        <circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="3.5" stroke="#fff" />
      `
    )
  }
${
    deaths.map(([x, y]) =>
      html`
        <path d="M${x.toFixed(1)} ${y.toFixed(1)}m-4 -4l8 8m0 -8l-8 8" stroke="#c00" stroke-width="2" />
      `
    )
  }
<text x="10" y="${SIZE - 10}">${Math.round(yards)} yards across</text></svg>`;
}

/** Each map has coordinates of its own, so one picture can show only one. */
export function onBusiestMap(whole: readonly Story[]): { map: number; stories: Story[] } {
  const visits = Map.groupBy(whole.flatMap(({ steps }) => steps.filter(isSample)), ({ map }) => map);
  const map = [...visits].sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? 0;
  const stories = whole.map(({ result, steps }) => {
    let latest: number | undefined;
    return { result, steps: steps.filter((step) => (latest = isSample(step) ? step.map : latest) === map) };
  });
  return { map, stories };
}

function isSample(step: Step): step is Sample {
  return step.type === "sample";
}

function line(story: Story, pixelOf: (sample: Sample) => Pixel): Markup {
  const { seed, success, reason } = story.result;
  const points = samplesOf(story).map((sample) => pixelOf(sample).map((value) => value.toFixed(1)).join(","))
    .join(" ");
  return html`
    <polyline class="${success ? "solved" : "failed"}" points="${points}">
      <title>Seed ${seed}: ${reason}</title>
    </polyline>
  `;
}

/** Thinned, with the first and the last kept. */
function samplesOf({ steps }: Story): Sample[] {
  const all = steps.filter(isSample), stride = Math.ceil(all.length / MAX_POINTS);
  return all.filter((_, i) => i % stride === 0 || i === all.length - 1);
}

function rangeOf(values: readonly number[]): [number, number] {
  return values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
}

/** An evaluation as one HTML file, which loads nothing and runs no script. */
import { readFile, writeFile } from "node:fs/promises";
import { html, raw } from "hono/html";
import type { Step } from "../trajectory.ts";
import { experienceChart, type Markup, routeMap, type Story } from "./charts.ts";
import type { Result } from "./episode.ts";
import { type Score, SCORE_HEADINGS, scoreCells, scoresOf } from "./scores.ts";

/** Of each task. The tables of scores count them all. */
const MAX_EPISODES_SHOWN = 100;
const MAX_CALLS_SHOWN = 50;
const MAX_TEXT_SHOWN = 600;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #222; }
table { border-collapse: collapse; margin: 1rem 0; }
th, td { padding: .2rem .8rem; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; font-size: 12px; }
figure { display: inline-block; margin: 0 1rem 0 0; vertical-align: top; }
svg { font-size: 11px; }
polyline { fill: none; stroke-width: 1.5; stroke-opacity: .6; stroke-linejoin: round; }
.solved { stroke: #0b6bcb; } .failed { stroke: #d9730d; }`;

export async function writeReport(path: string, agent: string, results: readonly Result[]): Promise<void> {
  const scores = scoresOf(results), sections = [];
  for (const score of scores) sections.push(await sectionOf(score));
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>Mangosaur lab: ${agent}</title>
<style>${raw(STYLE)}</style>
<h1>Mangosaur lab: ${agent}</h1>
${table(SCORE_HEADINGS, scores.map(scoreCells))}
${sections}
</html>`;
  await writeFile(path, String(await page));
}

async function sectionOf({ task, episodes }: Score): Promise<Markup> {
  const stories: Story[] = [];
  for (const result of episodes.slice(0, MAX_EPISODES_SHOWN)) {
    const lines = (await readFile(result.trajectory, "utf8")).split("\n").filter(Boolean);
    stories.push({ result, steps: lines.map((line) => JSON.parse(line)) });
  }
  const headings = [
    "Seed",
    "Verdict",
    "Game s",
    "Wall s",
    "Deaths",
    "Actions",
    "Tool calls",
    "Tokens",
    "Cost",
    "State hash",
  ];
  return html`<h2>${task}</h2>
<p>${stepsOf(stories[0], "start")[0]?.goal}</p>
<figure>${
    experienceChart(stories)
  }<figcaption>Experience over game minutes. Blue solved; orange failed.</figcaption></figure>
<figure>${
    routeMap(stories)
  }<figcaption>Routes, with north up. A dot is a start; a cross, a death.</figcaption></figure>
${
    episodes.length > stories.length
      ? html`<p>These are the first ${stories.length} of ${episodes.length} episodes.</p>`
      : ""
  }
${table(headings, stories.map(rowOf))}
${stories.map(callsOf)}`;
}

function rowOf(story: Story): unknown[] {
  const { seed, reason, gameSeconds, wallSeconds, deaths, stateHash } = story.result,
    usages = stepsOf(story, "usage");
  const tokens = usages.reduce(
    (sum, { inputTokens = 0, outputTokens = 0 }) => sum + inputTokens + outputTokens,
    0,
  );
  const cost = usages.reduce((sum, { costUsd = 0 }) => sum + costUsd, 0);
  const counts = (["action", "call"] as const).map((type) => stepsOf(story, type).length);
  const bill = [tokens || "-", cost ? `$${cost.toFixed(4)}` : "-"];
  return [
    seed,
    reason,
    Math.round(gameSeconds),
    wallSeconds.toFixed(1),
    deaths,
    ...counts,
    ...bill,
    stateHash,
  ];
}

function callsOf(story: Story): Markup | "" {
  const calls = stepsOf(story, "call"), shown = calls.slice(0, MAX_CALLS_SHOWN);
  if (calls.length === 0) return "";
  const block = (text: string): Markup => html`<pre>${text.slice(0, MAX_TEXT_SHOWN)}</pre>`;
  const rows = shown.map(({ t, tool, args, texts, isError }) => [
    Math.round(t),
    isError ? `${tool} (error)` : tool,
    block(Object(args).code ?? JSON.stringify(args)),
    block(texts.join("\n")),
  ]);
  return html`<details><summary>Seed ${story.result.seed}: ${shown.length} of ${calls.length} tool calls</summary>
${table(["Game s", "Tool", "Given", "Result"], rows)}</details>`;
}

function stepsOf<Type extends Step["type"]>({ steps }: Story, type: Type): Extract<Step, { type: Type }>[] {
  return steps.filter((step): step is Extract<Step, { type: Type }> => step.type === type);
}

function table(headings: readonly string[], rows: readonly (readonly unknown[])[]): Markup {
  return html`<table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
}

/** An evaluation as one HTML file, which loads nothing and runs no script. */
import { readFile, writeFile } from "node:fs/promises";
import { html, raw } from "hono/html";
import type { Geography } from "../../../data/client/geography.ts";
import type { Step } from "../trajectory.ts";
import { experienceChart, type Markup, routeMap, type Story } from "./charts.ts";
import type { Result } from "./episode.ts";
import { type Score, SCORE_HEADINGS, scoreCells, scoresOf } from "./scores.ts";
import { rivalryWarning, SHARE_HEADINGS, shareRows } from "./shares.ts";

/** Of each task. The tables of scores count them all. */
const MAX_EPISODES_SHOWN = 100;
const MAX_CALLS_SHOWN = 50;
const MAX_TEXT_SHOWN = 600;
const HASH_DIGITS_SHOWN = 12;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #222; }
h1 { font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 0; padding-top: 1rem; border-top: 2px solid #222; }
h2 + p { margin-top: .2rem; }
table { border-collapse: collapse; margin: 1rem 0; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .8rem; border-bottom: 1px solid #e3e6ea; text-align: left; vertical-align: top; }
th { background: #f3f5f7; white-space: nowrap; }
summary { cursor: pointer; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; font-size: 12px; }
figure { display: inline-block; margin: 0 1rem 0 0; vertical-align: top; }
figcaption { color: #5a6470; font-size: 13px; }
svg { display: block; margin-bottom: .3rem; border: 1px solid #e3e6ea; border-radius: 6px; font-size: 11px; }
.map { background: #f3f1e7; }
polyline { fill: none; stroke-width: 1.8; stroke-opacity: .7; stroke-linejoin: round; }
polyline:hover { stroke-width: 4; stroke-opacity: 1; }
.solved { stroke: #0b6bcb; } .failed { stroke: #d9590d; }`;

export async function writeReport(
  path: string,
  agent: string,
  results: readonly Result[],
  geography: Geography,
): Promise<void> {
  const scores = scoresOf(results), sections = [];
  for (const score of scores) sections.push(await sectionOf(score, geography));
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

async function sectionOf({ task, episodes }: Score, geography: Geography): Promise<Markup> {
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
<figure>${await routeMap(
    stories,
    geography,
  )}<figcaption>Routes, with north up. A dot is a start; a cross, a death.</figcaption></figure>
${
    episodes.length > stories.length
      ? html`<p>These are the first ${stories.length} of ${episodes.length} episodes.</p>`
      : ""
  }
${table(headings, stories.map(rowOf))}
${sharesOf(episodes)}
${stories.map(callsOf)}`;
}

function sharesOf(episodes: readonly Result[]): Markup | "" {
  const rows = shareRows(episodes);
  if (rows.length === 0) return "";
  return html`<p>What each seat did, in the mean. ${rivalryWarning(episodes)}</p>
${table(SHARE_HEADINGS, rows)}`;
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
    html`<code title="${stateHash}">${stateHash.slice(0, HASH_DIGITS_SHOWN)}</code>`,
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

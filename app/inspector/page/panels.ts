/// <reference lib="dom" />
/** All that is written beside the map. */
import type { Decided, Entry, Frame, Gauge, Outline, Seen, Stack, ToolCall } from "./contract.ts";
import { byId, clockText, element, fill, withShare } from "./dom.ts";

type Chosen = NonNullable<Frame["chosen"]>;

const LAYERS = ["goal", "plan", "action", "reflex"];
const NEAREST_SHOWN = 8;

export function showPanels({ scene, t, characters, chosen }: Frame): void {
  const outline = characters.find(({ name }) => name === chosen?.name), { verdict } = scene;
  byId("goal").textContent = scene.goal;
  byId("verdict").textContent = verdict?.reason ?? "live";
  byId("verdict").className = `badge ${verdict ? (verdict.success ? "solved" : "failed") : ""}`;
  byId("count").textContent = String(characters.length);
  fill(byId("roster"), characters.map((each) => rosterRow(each, each === outline)));
  fill(byId("sheet"), outline && chosen ? sheetOf(outline, chosen) : []);

  const { decisions = {} } = outline ?? {}, { calls = [], events = [] } = chosen ?? {};
  byId("brain-panel").hidden = Object.keys(decisions).length === 0;
  fill(byId("brain"), LAYERS.map((layer) => layerRow(layer, decisions[layer], t)));
  byId("calls-panel").hidden = calls.length === 0;
  fill(byId("calls"), calls.toReversed().map(callRow));
  const withActions = byId<HTMLInputElement>("with-actions").checked;
  fill(byId("events"), events.filter(({ kind }) => withActions || kind !== "action").reverse().map(eventRow));
}

function rosterRow(
  { name, level, class: calling, status, decisions }: Outline,
  isChosen: boolean,
): HTMLElement {
  const doing = status === "dead" ? "dead" : (decisions.reflex ?? decisions.plan)?.what ?? status;
  const row = element(
    "button",
    "",
    element("b", "", name),
    element("span", "dim", `${level} ${calling}`),
    element("span", "doing", doing),
  );
  row.value = name;
  row.ariaPressed = String(isChosen);
  return row;
}

function sheetOf(outline: Outline, chosen: Chosen): HTMLElement[] {
  const { name, level, race, class: calling, x, y, health } = outline;
  const yardsTo = (seen: Seen): number => Math.round(Math.hypot(seen.x - x, seen.y - y));
  const nearest = chosen.inView.toSorted((a, b) => yardsTo(a) - yardsTo(b)).slice(0, NEAREST_SHOWN);
  const stackRow = ({ name, count, quality }: Stack): HTMLElement =>
    row(name, count > 1 ? `× ${count}` : "", `quality-${quality}`);
  return [
    element("h3", "", name),
    element(
      "p",
      "dim",
      `Level ${level} ${race} ${calling}`,
      element("br", ""),
      chosen.area,
      ` (${Math.round(x)}, ${Math.round(y)})`,
    ),
    gauge("health", health),
    gauge(chosen.power.kind, chosen.power),
    gauge("experience", chosen.experience),
    ...list(
      "Quests",
      "",
      chosen.quests.map(({ title, isComplete }) => row(title, isComplete ? "complete" : "")),
    ),
    ...list("Bags", moneyText(chosen.money), chosen.carried.map(stackRow)),
    ...list("Worn", "", chosen.worn.map(stackRow)),
    ...list(
      "In view",
      `${chosen.inView.length}`,
      nearest.map((seen) => row(seen.name, `${yardsTo(seen)} yd`)),
    ),
  ];
}

function gauge(kind: string, { value, max }: Gauge): HTMLElement {
  const bar = element(
    "div",
    `gauge ${kind}`,
    element("span", "", kind),
    element("span", "", `${value} / ${max}`),
  );
  return withShare(bar, value / max);
}

function list(heading: string, note: string, rows: readonly HTMLElement[]): HTMLElement[] {
  return [
    element("h2", "", heading, element("label", "", note)),
    element("ul", "", ...rows.length > 0 ? rows : [row("none", "", "dim")]),
  ];
}

function row(text: string, note: string, className: string = ""): HTMLElement {
  return element("li", "", element("span", className, text), element("span", "dim", note));
}

function layerRow(layer: string, decided: Decided | undefined, t: number): HTMLElement {
  const name = element("span", "name", layer);
  if (!decided) return element("div", `layer idle ${layer}`, name, element("span", "", "none"));
  return element(
    "div",
    `layer ${layer}`,
    name,
    element("b", "", decided.what),
    element("time", "", `${Math.max(0, Math.round(t - decided.since))} s`),
    element("span", "why", decided.why),
  );
}

function callRow({ t, tool, given, result, isError }: ToolCall): HTMLElement {
  return element(
    "li",
    "",
    element("time", "", clockText(t)),
    element("b", isError ? "is-refused" : "", isError ? `${tool} (error)` : tool),
    element("pre", "", given),
    element("pre", "result", result),
  );
}

function eventRow({ t, kind, text }: Entry): HTMLElement {
  return element("li", "", element("time", "", clockText(t)), element("span", `is-${kind}`, text));
}

function moneyText(copper: number): string {
  const coins = { g: Math.floor(copper / 10_000), s: Math.floor(copper / 100) % 100, c: copper % 100 };
  return Object.entries(coins).flatMap(([coin, count]) => count > 0 ? `${count}${coin}` : []).join(" ") ||
    "0c";
}

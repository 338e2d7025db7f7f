/** Draws the console. The project's JSX is the portal's, so elements are made by hand. */
import { styleText } from "node:util";
import { Box, Text, useInput, usePaste, useWindowSize } from "ink";
// @ts-types="@types/react"
import { createElement as h, type ReactNode, useEffect, useReducer } from "react";
import { printable } from "../../../lib/log.ts";
import { counted } from "../../../lib/words.ts";
import { table } from "../command.ts";
import type { Console, Line } from "./console.ts";
import type { Live } from "./live.ts";

type Style = Parameters<typeof styleText>[0];

const SIDEBAR_COLUMNS = 36;
const WIDE_FROM = 110;
/** The header, two rules, the line and the hint. */
const FRAME_ROWS = 5;
const BUDGET_MS = 50;
const BARS = "▁▂▃▄▅▆▇█";
const STYLES: Record<Line["kind"], Style> = { typed: "cyan", output: "reset", error: "red" };
const KEYS = ["Tab completes", "↑↓ history", "Ctrl-R realm", "Ctrl-D quits", "PgUp/PgDn scroll"];

export function View({ model }: { readonly model: Console }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0), { columns, rows } = useWindowSize();
  useEffect(() => void (model.onChange = redraw), [model]);
  useInput((input, key) => model.press(input, key));
  // A pasted line break must not run anything.
  usePaste((text) => model.press(text.trim().replace(/\p{Cc}+/gu, " "), {}));

  const isWide = columns >= WIDE_FROM, height = Math.max(1, rows - FRAME_ROWS - (isWide ? 0 : 1));
  model.size = { columns: columns - (isWide ? SIDEBAR_COLUMNS : 0), rows: height };
  const main = model.picked === undefined ? outputRows(model) : pickerRows(model, model.picked);
  const rule = row(paint("dim", "─".repeat(columns)));
  return h(
    Box,
    { flexDirection: "column", width: columns, height: rows, overflow: "hidden" },
    ...headerRows(model, columns, isWide).map(row),
    rule,
    h(
      Box,
      { height },
      h(Box, { flexDirection: "column", width: model.size.columns }, ...main.map(row)),
      isWide && h(
        Box,
        {
          flexDirection: "column",
          width: SIDEBAR_COLUMNS,
          paddingLeft: 1,
          borderStyle: "single",
          borderTop: false,
          borderRight: false,
          borderBottom: false,
        },
        ...playerRows(model.live, height).map(row),
      ),
    ),
    rule,
    row(inputRow(model, columns)),
    row(paint("dim", hintRow(model, columns))),
  );
}

function row(text: string): ReactNode {
  return h(Text, { wrap: "truncate-end" }, text || " ");
}

/** The launcher may not read TERM, so ink's own colours would always be off. */
function paint(style: Style, text: string): string {
  return Deno.noColor && style !== "inverse" ? text : styleText(style, text, { validateStream: false });
}

function headerRows({ session, realm, live }: Console, columns: number, isWide: boolean): string[] {
  const who = session.flags.as ? `, as ${session.flags.as}` : "", id = live?.status?.realmId ?? realm?.id;
  const place = `${id ? `realm ${id}` : "no realm"} on ${session.deployment.name}${who}`;
  const title = `${paint("bold", printable(realm?.name ?? "Mangosaur"))}  ${paint("dim", place)}`;
  const figures = live ? figuresOf(live, isWide || columns >= 70) : "Choose a realm with Ctrl-R.";
  return isWide ? [`${title}   ${figures}`] : [title, figures];
}

function figuresOf({ status, trouble, tickMs }: Live, hasRoom: boolean): string {
  if (!status) return paint("yellow", printable(trouble));
  const { meanMs, maxMs } = status.tick, top = Math.max(1, ...tickMs);
  const colour = maxMs > BUDGET_MS ? "red" : meanMs > BUDGET_MS / 2 ? "yellow" : "green";
  return [
    !status.isSaving && paint("red", "NOT SAVING"),
    counted(status.players, "player"),
    paint(colour, `tick ${meanMs.toFixed(1)} ms, max ${maxMs.toFixed(1)}`),
    hasRoom && tickMs.map((ms) => BARS[Math.round(ms / top * (BARS.length - 1))]).join(""),
  ].filter(Boolean).join("   ");
}

function outputRows(model: Console): string[] {
  const { columns, rows } = model.size;
  const all = model.output.slice(-rows - model.scrolled)
    .flatMap(({ text, kind }) => wrapped(text, columns - 1).map((part) => ({ text: part, kind })));
  model.scrolled = Math.min(model.scrolled, Math.max(0, all.length - rows));
  const end = all.length - model.scrolled;
  return all.slice(Math.max(0, end - rows), end).map(({ text, kind }) => paint(STYLES[kind], text));
}

/** At spaces where it can be. What follows the first row is set in, so that a table's rows stay apart. */
function wrapped(text: string, columns: number): string[] {
  const rows: string[] = [], width = Math.max(columns, 10), indent = "  ";
  while (text.length > width) {
    const space = text.lastIndexOf(" ", width), cut = space > indent.length ? space : width;
    rows.push(text.slice(0, cut));
    text = indent + text.slice(cut).trimStart();
  }
  return [...rows, text];
}

function pickerRows({ realms, size }: Console, picked: number): string[] {
  const cells = realms.map((
    { id, name, isOnline, onlineCount },
  ) => [id, name, isOnline ? counted(onlineCount, "player") : "offline"]);
  const [heads, ...lines] = table(["ID", "REALM", "STATE"], cells, "").split("\n");
  const first = Math.max(0, picked - (size.rows - 2));
  const marked = lines.map((line, i) => i === picked ? paint("inverse", `> ${line} `) : `  ${line}`);
  return [paint("bold", `  ${heads}`), ...marked.slice(first, first + size.rows - 1)];
}

function playerRows(live: Live | undefined, height: number): string[] {
  const players = live?.players ?? [],
    shown = players.slice(0, players.length < height ? height : Math.max(0, height - 2));
  return [
    paint("bold", "In the world"),
    ...shown.map(({ name, level, area }) =>
      `${printable(name).padEnd(12)} ${String(level).padStart(2)} ${paint("dim", printable(area))}`
    ),
    ...players.length > shown.length ? [paint("dim", `and ${players.length - shown.length} more`)] : [],
  ];
}

function inputRow({ editor, question, picked, pending }: Console, columns: number): string {
  if (picked !== undefined) return "Which realm?";
  const shown = (text: string): string[] => [...text].map((letter) => question?.isSecret ? "•" : letter);
  const prompt = question ? `${question.text} ` : pending > 0 ? "… " : "> ";
  const [under = " ", ...rest] = shown(editor.after), before = [...prompt, ...shown(editor.before)];
  return before.slice(-Math.max(1, columns - 2)).join("") + paint("inverse", under) + rest.join("");
}

function hintRow(model: Console, columns: number): string {
  if (model.picked !== undefined) return "↑↓ choose · Enter takes it · Esc leaves";
  if (model.question) return "Enter answers · Esc cancels";
  if (model.scrolled > 0) return `${counted(model.scrolled, "more row")} below: PgDn`;
  if (model.editor.text === "") {
    return KEYS.reduce((shown, key) => `${shown} · ${key}`.length > columns ? shown : `${shown} · ${key}`);
  }
  const { candidates, usage = "" } = model.completion, isBetweenWords = model.editor.before.endsWith(" ");
  return printable(candidates.length === 0 || (isBetweenWords && usage) ? usage : candidates.join("  "));
}

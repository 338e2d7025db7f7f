/** What a move tells the operator. */
import { counted } from "../../lib/words.ts";
import type { ContentKind } from "../content/choice.ts";

const MOST_NAMED = 1000;
const MOST_PRINTED = 5;

export interface Finding {
  readonly what: string;
  /** Absent for rows that were not read. */
  readonly count?: number;
  /** The first thousand of those whom it concerns. */
  readonly names: readonly string[];
}

const COUNTED = [
  "accounts",
  "bans",
  "characters",
  "items",
  "spells",
  "skills",
  "quests",
  "reputations",
  "pets",
  "letters",
  "auctions",
  "guilds",
  "tickets",
] as const;
export type Counts = Record<typeof COUNTED[number], number>;

export interface MoveReport extends Readonly<Counts> {
  readonly outcome: "imported" | "dry run" | "imported before";
  readonly realm: number;
  /** What that realm runs for now. */
  readonly content: ContentKind;
  /** Whether the characters go on to the real world once there is one. */
  readonly awaitsContent: boolean;
  readonly leftBehind: readonly Finding[];
  /** What came over otherwise than it was, or needs the operator's care. */
  readonly notes: readonly Finding[];
  /** It is kept, and appears on content that has it. */
  readonly unknownToContent: readonly Finding[];
}

export function noCounts(): Counts {
  return Object.fromEntries(COUNTED.map((noun) => [noun, 0])) as Counts;
}

export class Findings {
  readonly #all = new Map<string, { what: string; count?: number; names: string[] }>();

  add(what: string, name: string | number): void {
    const finding = this.#all.getOrInsert(what, { what, names: [] });
    finding.count = (finding.count ?? 0) + 1;
    if (finding.names.length < MOST_NAMED) finding.names.push(String(name));
  }

  addRows(what: string, count?: number): void {
    if (count !== 0) this.#all.set(what, { what, count, names: [] });
  }

  list(): Finding[] {
    return [...this.#all.values()];
  }
}

export function describeFindings(title: string, findings: readonly Finding[]): string[] {
  const lines = findings.map(({ what, count, names }) => {
    const more = (count ?? 0) > MOST_PRINTED ? ", …" : "";
    // A name is a stranger's text, and must not steer the terminal.
    const some = names.length > 0 ? ` (${names.slice(0, MOST_PRINTED).join(", ")}${more})` : "";
    return `  ${what}${count ? `: ${count.toLocaleString("en")}` : ""}${some}`.replace(/\p{Cc}/gu, "?");
  });
  return lines.length > 0 ? [title, ...lines] : [];
}

export function describeMove(report: MoveReport): string {
  const { outcome, realm, content, awaitsContent } = report;
  if (outcome === "imported before") {
    return `Skipped, since these dumps were imported before, into realm ${realm}.`;
  }
  const counts = COUNTED.map((noun) => counted(report[noun], noun.slice(0, -1)));
  const valley = awaitsContent
    ? "That realm runs the starter valley for now. After `deno task setup`, these characters are in the real world."
    : "That realm runs the starter valley, as the setting realm.content says, and these characters stay there.";
  return [
    `${outcome === "imported" ? "Imported" : "Would import"} into realm ${realm}: ${counts.join(", ")}.`,
    ...content === "starter" ? [valley] : [],
    ...describeFindings("Not carried:", report.leftBehind),
    ...describeFindings("Take note:", report.notes),
    ...describeFindings("Kept, and out of sight until the content has them:", report.unknownToContent),
    ...outcome === "dry run" ? ["This was a dry run, and nothing was changed."] : [],
  ].join("\n");
}

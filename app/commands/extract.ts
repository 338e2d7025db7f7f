import {
  type ExtractJob,
  type ExtractReport,
  type PartName,
  PARTS,
  type SourceFolder,
} from "../../data/extract/job.ts";
import { locateSource } from "../../data/extract/sources/locate.ts";
import { UserError } from "../../lib/errors.ts";
import { columns } from "../../lib/words.ts";
import { contentOptions } from "../content/choice.ts";
import { Child } from "../process/child.ts";
import { type Setup, typedPath } from "../settings/load.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

const MAX_NAMED = 10;

export interface ExtractFlags {
  readonly client?: string;
  readonly cmangosData?: string;
  readonly maps?: string;
}

export async function extract(parts: readonly string[], flags: ExtractFlags & CommonFlags): Promise<void> {
  const setup = await startCommand(flags), report = await runExtract(setup, extractJob(setup, flags, parts));
  print(flags, report, describeExtraction(report));
}

/** Checks all that was typed, and starts nothing. No parts means all. */
export function extractJob(
  setup: Setup,
  flags: ExtractFlags,
  typedParts: readonly string[] = [],
): ExtractJob {
  const parts = typedParts.length > 0 ? typedParts.flatMap(wordsIn).map(partNamed) : PARTS,
    source = sourceOf(flags, parts);
  if (!source && parts.some((part) => part !== "nav")) {
    throw new UserError("Give --client with the folder of a 1.12.1 client, or else --cmangos-data.");
  }
  const maps = flags.maps === undefined ? undefined : mapIds(flags.maps);
  return { source, output: contentOptions(setup).clientDir, parts, maps };
}

export function runExtract({ settings }: Setup, job: ExtractJob): Promise<ExtractReport> {
  return new Child("extract", job, { logLevel: settings.log.level }).result();
}

export function describeExtraction({ output, parts, missing, faults }: ExtractReport): string {
  const rows = Object.entries(parts).map(([name, { made, unchanged, failed }]) =>
    [name, made, unchanged, failed].map(String)
  );
  return [
    columns([["PART", "MADE", "UNCHANGED", "FAILED"], ...rows]),
    ...firstFew("Files that are referred to, and missing", missing),
    ...firstFew("Files that could not be used", faults),
    `The data is in ${output}.`,
  ].join("\n");
}

function firstFew(title: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const rest = lines.length > MAX_NAMED ? ["--json lists them all."] : [];
  return [`${title}: ${lines.length}`, ...[...lines.slice(0, MAX_NAMED), ...rest].map((line) => `  ${line}`)];
}

function sourceOf(
  { client, cmangosData }: ExtractFlags,
  parts: readonly PartName[],
): SourceFolder | undefined {
  if (client && cmangosData) throw new UserError("Give either --client or --cmangos-data, not both.");
  const folder = client || cmangosData;
  return folder ? locateSource(client ? "client" : "cmangos", typedPath(folder), parts) : undefined;
}

/** PowerShell turns 0,1 into "0 1". */
function wordsIn(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function partNamed(name: string): PartName {
  const part = PARTS.find((each) => each === name.toLowerCase());
  if (part) return part;
  const hint = /^\d+$/.test(name) ? "Maps are given as --maps 0,1." : "A path with spaces needs quotes.";
  throw new UserError(`There is no part ${JSON.stringify(name)}. The parts are ${PARTS.join(", ")}. ${hint}`);
}

function mapIds(text: string): number[] {
  const ids = wordsIn(text);
  if (ids.length > 0 && ids.every((id) => /^\d{1,9}$/.test(id))) return ids.map(Number);
  throw new UserError(`--maps takes the numbers of maps, such as 0,1, and not ${JSON.stringify(text)}.`);
}

/** The record of an episode, from which anyone can run it again: one line of JSON for each thing. */
import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { parseJson } from "../../lib/json.ts";
import { readTextFile } from "../../lib/text_file.ts";
import type { WorldSettings } from "../../world/kernel/ports.ts";
import { shortHash } from "./fingerprints.ts";
import type { Fingerprint } from "./ground.ts";
import type { Verdict } from "./referee.ts";
import type { Assignment } from "./task_format.ts";

export const RECORD_FORMAT = "mangosaur-record";
export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 256 * 2 ** 20;

export interface Header extends Fingerprint {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly seed: number;
  readonly assignment: Assignment;
  readonly settings: WorldSettings;
  readonly plugins: readonly string[];
  readonly unixMs: number;
}

/** An input, with no outlet, and with a packet's body in base64. */
export type RecordedInput = { readonly kind: string; readonly [field: string]: unknown };

export interface Inputs {
  readonly tick: number;
  readonly inputs: readonly RecordedInput[];
}

export interface Checkpoint {
  readonly tick: number;
  readonly stateHash: string;
  /** In hex, the rolling hash after each tick since the checkpoint before. */
  readonly rolling: string;
}

export interface Footer extends Verdict {
  readonly ticks: number;
  readonly stateHash: string;
  /** Of all the lines before, and the rest of this one. */
  readonly checksum: string;
}

export interface EpisodeRecord {
  readonly header: Header;
  readonly entries: readonly (Inputs | Checkpoint)[];
  readonly footer: Footer;
  readonly isIntact: boolean;
}

/** What a replay looks at before the world does. The world turns down whatever else is wrong with an input. */
const input = z.union([
  z.looseObject({ kind: z.literal("packet"), packet: z.object({ opcode: z.int(), body: z.base64() }) }),
  z.looseObject({ kind: z.literal("enter"), character: z.looseObject({ id: z.int() }) }),
  z.looseObject({ kind: z.string().refine((kind) => kind !== "packet" && kind !== "enter") }),
]);
const entry = z.union([
  z.strictObject({ tick: z.int(), inputs: z.array(input) }),
  z.strictObject({ tick: z.int(), stateHash: z.string(), rolling: z.string() }),
]);

export function formatRecord(
  header: Header,
  entries: EpisodeRecord["entries"],
  ending: Omit<Footer, "checksum">,
): string {
  const lines = [header, ...entries].map((each) => JSON.stringify(each));
  return `${[...lines, JSON.stringify({ ...ending, checksum: checksumOf(lines, ending) })].join("\n")}\n`;
}

export async function readRecord(path: string): Promise<EpisodeRecord> {
  const lines = (await readTextFile(path, MAX_RECORD_BYTES)).split(/\r?\n/).filter(Boolean);
  const parsed = lines.map(parseLine),
    header = parsed[0] as Header | undefined,
    footer = parsed.at(-1) as Footer | undefined;
  if (header?.format !== RECORD_FORMAT) {
    throw new UserError(`${path} is no record of an episode. Those end in .record.jsonl.`);
  }
  if (header.version !== RECORD_VERSION) {
    throw new UserError(
      `${path} is a record of version ${header.version}, and this program reads version ${RECORD_VERSION}.`,
    );
  }
  if (!footer?.checksum) {
    throw new UserError(`${path} was cut short: its last line, with the verdict, is missing.`);
  }
  const damaged = parsed.findIndex((each, i) =>
    !each || (i > 0 && i < parsed.length - 1 && !entry.safeParse(each).success)
  );
  if (damaged >= 0) throw new UserError(`${path} was altered: line ${damaged + 1} is no part of a record.`);
  if (!Number.isInteger(footer.ticks)) throw new UserError(`${path} was altered: it has no count of ticks.`);
  const { checksum, ...ending } = footer;
  return {
    header,
    footer,
    entries: parsed.slice(1, -1) as EpisodeRecord["entries"],
    isIntact: checksum === checksumOf(lines.slice(0, -1), ending),
  };
}

function checksumOf(lines: readonly string[], ending: Omit<Footer, "checksum">): string {
  return shortHash(lines.join("\n"), JSON.stringify(ending));
}

function parseLine(line: string): object | undefined {
  try {
    return Object(parseJson(line));
  } catch {
    return undefined;
  }
}

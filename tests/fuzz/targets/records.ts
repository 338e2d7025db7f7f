/** What is stored and read again: a lab's records, backups, and the saved parts and records of a realm. */
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { readBackup } from "../../../app/backup/file.ts";
import { FORMAT, FORMAT_VERSION, summarize } from "../../../app/backup/format.ts";
import { createWorld, openStarterGround, readRecord, replay } from "../../../app/lab/mod.ts";
import { formatRecord } from "../../../app/lab/record.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Random } from "../../../lib/random.ts";
import { DATA_FOLDER } from "../../support/realm.ts";
import { spoilt } from "../inputs/bytes.ts";
import { spoiltJson } from "../inputs/json.ts";
import { spoiltSave } from "../inputs/saves.ts";
import { asFile } from "../inputs/scratch.ts";
import { spoiltText } from "../inputs/values.ts";
import type { Target, Trial } from "../trial.ts";

const BACKUP = [
  {
    ...{ format: FORMAT, version: FORMAT_VERSION, madeAt: "2026-01-01T00:00:00.000Z" },
    migrations: [{ owner: "auth", number: 1, checksum: "ab" }],
    tables: [{
      ...{ schema: "realm", name: "accounts", primaryKey: ["id"] },
      columns: [{ name: "id", type: "numeric(10,2)", isGenerated: false }],
    }],
  },
  { table: 0, rows: ["(1)", "(2)"] },
  { rowCounts: [2], sequences: [{ schema: "realm", name: "ids", value: "2" }] },
];

const ground = await openStarterGround(DATA_FOLDER);
const episode = await createWorld(ground, {
  task: { name: "brief", budget_minutes: 0.1, goal: "Win.", success: { level: 2 } },
});
await episode.play("quester");
const RECORD: unknown[] = (await episode.close()).record.trim().split("\n").map((line) => JSON.parse(line));

export const target: Target = {
  quickCases: 40,
  play: (trial) => trial.random.pick([labRecord, backup, spoiltSave, spoiltSave, spoiltSave])(trial),
};

function spoiltLines(random: Random, lines: readonly unknown[]): unknown[] {
  const at = random.pick([
    0,
    lines.length - 1,
    random.int(0, lines.length - 1),
    random.int(0, lines.length - 1),
  ]);
  if (random.chance(10)) return lines.toSpliced(at, random.int(0, 1), random.pick(lines));
  return lines.with(at, spoiltJson(random, lines[at]));
}

function textOf(random: Random, lines: readonly unknown[]): string {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  return random.chance(10) ? spoiltText(random, text) : text;
}

/** Anyone can make the checksum afresh, so most have a sound one. */
async function labRecord(trial: Trial): Promise<void> {
  const { random } = trial, lines = spoiltLines(random, RECORD);
  const { checksum: _, ...ending } = Object(lines.at(-1));
  const text = random.chance(70)
    ? formatRecord(lines[0] as never, lines.slice(1, -1) as never, ending)
    : textOf(random, lines);
  const path = asFile(text), changed = lines.filter((line) => !RECORD.includes(line));
  await trial.feed(changed, async () => replay(ground, await readRecord(path), "It"), UserError);
}

async function backup(trial: Trial): Promise<void> {
  const { random } = trial, text = textOf(random, spoiltLines(random, BACKUP));
  const path = asFile(random.chance(15) ? spoilt(random, gzipSync(text)) : gzipSync(text));
  await trial.feed(text, async () => {
    const { header, trailer } = await readBackup(path);
    assert.ok(summarize(header, trailer).rows >= 0);
  }, UserError);
}

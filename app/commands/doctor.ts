import { lookup } from "node:dns/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { sleep, systemClock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { printable } from "../../lib/log.ts";
import { columns, counted } from "../../lib/words.ts";
import { contentOptions } from "../content/choice.ts";
import { examineAddress } from "../doctor/address.ts";
import { type Examination, faultFrom, type Finding, ok } from "../doctor/finding.ts";
import { examinePorts } from "../doctor/ports.ts";
import { examineSandbox } from "../doctor/sandbox.ts";
import { Child } from "../process/child.ts";
import { withDatabase } from "../realm/database.ts";
import { type Holder, POLL_MS, StateFolder } from "../realm/state_folder.ts";
import type { Setup } from "../settings/load.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

/** How long a realm that is starting gets to come up. */
const START_PATIENCE_MS = 30_000;

export async function doctor(flags: CommonFlags): Promise<void> {
  const examination = await examineAll(flags), { findings, leftOut = {}, unsupported = {} } = examination;
  const faults = findings.filter(({ status }) => status === "fault").length;
  // The counts can fill several screens, and must not push a fault out of sight.
  const text = [
    ...countsUnder("Used by the content, and not supported yet:", unsupported),
    ...countsUnder("Left out of the content:", leftOut),
    columns(
      findings.map((
        { status, check, message },
      ) => [status === "fault" ? "FAULT" : status, check, printable(message)]),
    ),
    ...faults === 0 ? ["No faults."] : [],
  ];
  print(flags, { ok: faults === 0, ...examination }, text.join("\n\n"));
  if (faults > 0) throw new UserError(`${counted(faults, "fault")} to mend.`);
}

async function examineAll(flags: CommonFlags): Promise<Examination> {
  try {
    const setup = await startCommand(flags), holder = await settledHolder(setup);
    const network = [...await examinePorts(setup, holder), ...await examineAddress(setup.settings, ipv4Of)];
    const [stored, sandbox] = await Promise.all([examineStored(setup, holder), examineSandbox()]);
    return { ...stored, findings: [...network, ...stored.findings, ...sandbox] };
  } catch (error) {
    return { findings: [faultFrom("settings", error)] };
  }
}

async function settledHolder({ stateDir }: Setup): Promise<Holder | undefined> {
  if (!existsSync(stateDir)) return undefined;
  const state = new StateFolder(stateDir), deadline = performance.now() + START_PATIENCE_MS;
  for (;; await sleep(systemClock, POLL_MS)) {
    const holder = state.holder();
    if (!holder || holder.isUp || performance.now() > deadline) return holder;
  }
}

function ipv4Of(host: string): Promise<string | undefined> {
  return lookup(host, { family: 4 }).then(({ address }) => address, () => undefined);
}

async function examineStored(setup: Setup, holder: Holder | undefined): Promise<Examination> {
  const { stateDir, settings: { database, log } } = setup, content = contentOptions(setup);
  async function ask(databaseUrl?: string, isReachable: boolean = true): Promise<Examination> {
    const child = new Child("doctor", { databaseUrl, isReachable, content }, { logLevel: log.level });
    const failed = (error: unknown): Examination => ({ findings: [faultFrom("data", error)] });
    return await child.result<Examination>().catch(failed);
  }
  const withNote = (note: Finding, rest: Examination): Examination => (
    { ...rest, findings: [note, ...rest.findings] }
  );
  if (holder && !holder.databaseUrl) {
    return withNote(
      ok("database", "This state folder serves only a bridge, which has none."),
      await ask(undefined, false),
    );
  }
  if (!database.url && !holder && !existsSync(join(stateDir, "database", "cluster"))) {
    return withNote(
      ok("database", `There is none yet. The first start makes it in ${stateDir}.`),
      await ask(),
    );
  }
  return await withDatabase(setup, ask, { migrates: false })
    .catch(async (error: unknown) => withNote(faultFrom("database", error), await ask(undefined, false)));
}

function countsUnder(title: string, counts: Readonly<Record<string, number>>): string[] {
  const lines = Object.entries(counts).map(([what, count]) =>
    `${String(count).padStart(8)}  ${printable(what)}`
  );
  return lines.length > 0 ? [[title, ...lines].join("\n")] : [];
}

import { join, resolve } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { LOOPBACK } from "../addresses.ts";
import { type InspectorAccess, linkTo } from "../inspector/access.ts";
import { withGround } from "../lab/launch.ts";
import { readRecord } from "../lab/record.ts";
import { Child } from "../process/child.ts";
import { launcherStop, whenAborted } from "../process/stop_request.ts";
import { keptSecret } from "../realm/files.ts";
import { freePort, requireFreePort } from "../realm/ports.ts";
import { type Setup, typedIn } from "../settings/load.ts";
import { MAX_PORT, wholeNumber } from "./flags.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface InspectFlags extends CommonFlags {
  readonly port?: string;
}

const RECORD_ENDING = /\.record\.jsonl$/;

export async function inspect(typed: string, flags: InspectFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), record = resolve(typedIn(), typed);
  const access = labInspector(setup, "--port", flags.port ?? true);
  const trajectory = RECORD_ENDING.test(record)
    ? record.replace(RECORD_ENDING, ".trajectory.jsonl")
    : undefined;
  const content = (await readRecord(record)).header.content === "imported" ? "imported" : "starter";
  const child = await withGround(setup, content, async (source) => {
    const job = { ...access, source, record, trajectory };
    const child = new Child("inspector", job, { logLevel: setup.settings.log.level });
    await Promise.race([child.go(), whenAborted(signal)]);
    return child;
  });
  if (!signal.aborted) {
    print(
      flags,
      { status: "ready", inspector: linkTo(access) },
      `The inspector is ready at ${linkTo(access)}`,
    );
  }
  await Promise.race([child.ended, whenAborted(signal)]);
  const fault = await child.stop();
  if (fault) throw new UserError(fault);
}

/** For records and private worlds, under the lab's secret. `typed` is a port, or true for any. */
export function labInspector({ stateDir }: Setup, flag: string, typed: string | true): InspectorAccess {
  const port = typed === true ? freePort(LOOPBACK) : wholeNumber(flag, typed, 1, MAX_PORT);
  const address = { host: LOOPBACK, port };
  requireFreePort(address, flag);
  return { address, secret: keptSecret(join(stateDir, "lab.secret")) };
}

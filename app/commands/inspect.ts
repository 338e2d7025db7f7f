import { UserError } from "../../lib/errors.ts";
import { linkTo } from "../inspector/access.ts";
import { withGround } from "../lab/launch.ts";
import { Child } from "../process/child.ts";
import { launcherStop, whenAborted } from "../process/stop_request.ts";
import { typedPath } from "../settings/load.ts";
import { contentOfRecord, labInspector } from "./lab_access.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface InspectFlags extends CommonFlags {
  readonly port?: string;
}

const RECORD_ENDING = /\.record\.jsonl$/;

export async function inspect(typed: string, flags: InspectFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), record = typedPath(typed);
  const access = labInspector(setup, "--port", flags.port ?? true);
  const trajectory = RECORD_ENDING.test(record)
    ? record.replace(RECORD_ENDING, ".trajectory.jsonl")
    : undefined;
  const content = await contentOfRecord(record);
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

import { openGround } from "../lab/ground.ts";
import { readRecord } from "../lab/record.ts";
import { replay } from "../lab/replay.ts";
import { runTask } from "../process/role.ts";

await runTask(
  "replay",
  async ({ source, record }) => replay(await openGround(source), await readRecord(record), record),
);

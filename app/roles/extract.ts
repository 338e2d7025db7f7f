import { extractClientData } from "../../data/extract/extract.ts";
import { toStderr } from "../../lib/progress.ts";
import { runTask } from "../process/role.ts";

await runTask("extract", (job) => extractClientData(job, toStderr));

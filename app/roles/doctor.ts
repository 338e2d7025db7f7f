import { examine } from "../doctor/examine.ts";
import { runTask } from "../process/role.ts";

await runTask("doctor", examine);

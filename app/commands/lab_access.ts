/** What the commands for private worlds and their records share. */
import { join } from "node:path";
import type { ContentKind } from "../content/choice.ts";
import type { InspectorAccess } from "../inspector/access.ts";
import { readRecord } from "../lab/record.ts";
import { keptSecret } from "../realm/files.ts";
import type { Setup } from "../settings/load.ts";
import { loopbackAddress } from "./flags.ts";

export function labSecretFile({ stateDir }: Setup): string {
  return join(stateDir, "lab.secret");
}

/** Where records and trajectories go, unless a flag names another folder. */
export function episodesFolder({ stateDir }: Setup): string {
  return join(stateDir, "lab", "episodes");
}

/** It opens with the lab's secret. `typed` is a port, or true for any. */
export function labInspector(setup: Setup, flag: string, typed: string | true): InspectorAccess {
  return { address: loopbackAddress(flag, typed), secret: keptSecret(labSecretFile(setup)) };
}

export async function contentOfRecord(path: string): Promise<ContentKind> {
  return (await readRecord(path)).header.content === "imported" ? "imported" : "starter";
}

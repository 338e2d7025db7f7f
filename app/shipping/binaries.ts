/** What `deno compile` is told for each binary. Its permissions are fixed then, so they cover all its jobs. */
import { join, relative } from "node:path";
import { REVISION_STAMP } from "../../lib/revision.ts";
import { dialled } from "../addresses.ts";
import { contentOptions, type WantedContent } from "../content/choice.ts";
import { PROJECT_FOLDER } from "../installation.ts";
import type { Role } from "../jobs.ts";
import { flagsOf, type Grant, grantOf, launcherFlags, OWN_FOLDERS, packageFiles } from "../permissions.ts";
import { binaryNameOf, ENGINE_FLAGS, entryOf, LAUNCHER_NAME } from "../process/program.ts";
import { addressOf, COMPILED_DATABASE_PORT, LASTING_ROLES, planRealm, SERVICES } from "../realm/plan.ts";
import type { Setup } from "../settings/load.ts";

export interface Binary {
  readonly name: string;
  /** This and `includes` start from the project's folder. */
  readonly entry: string;
  readonly includes: readonly string[];
  readonly flags: readonly string[];
}

/** Deno follows its imports, so the folders that it is granted otherwise are not needed. */
const NAVIGATION_WORKER = join("data", "extract", "nav", "worker.ts");

/** These open whichever files their command names, which no flag can foresee. */
const FOR_NAMED_FILES: Partial<Record<Role, readonly string[]>> = {
  import: ["--allow-read"],
  backup: ["--allow-read", "--allow-write"],
  extract: ["--allow-read"],
};

export function planBinaries(setup: Setup): Binary[] {
  const grants = (["starter", "imported"] as const).flatMap((content) => grantsOf(fixed(setup, content)));
  return [
    {
      name: LAUNCHER_NAME,
      entry: join("app", "main.ts"),
      includes: [REVISION_STAMP],
      flags: launcherFlags(),
    },
    ...[...Map.groupBy(grants, ([role]) => role)].map(([role, all]) =>
      binaryOf(role, all.map(([, grant]) => grant))
    ),
  ];
}

function fixed(setup: Setup, content: WantedContent): Setup {
  const copy = structuredClone(setup);
  copy.settings.realm.content = content;
  copy.settings.database.port ||= COMPILED_DATABASE_PORT;
  // So that the bots have a row, whether or not any play yet.
  if (!copy.settings.bridge.auth) copy.settings.bots.count ||= 1;
  return copy;
}

function grantsOf(setup: Setup): [Role, Grant][] {
  const plan = planRealm(setup, SERVICES, () => ""), { databaseUrl = "" } = plan.prepare;
  const content = contentOptions(setup), bridges = [dialled(addressOf(setup.settings.bridge))];
  return [
    ...LASTING_ROLES.flatMap((role): [Role, Grant][] =>
      plan[role] ? [[role, grantOf(role, plan[role])]] : []
    ),
    ...(["world", "bridge"] as const).map((
      role,
    ): [Role, Grant] => [role, { net: [], read: [content.spareStarterDir] }]),
    ["prepare", grantOf("prepare", plan.prepare)],
    ["supervisor", grantOf("supervisor", setup)],
    ["mcp", grantOf("mcp", { dir: join(setup.stateDir, "agent"), isolation: "persistent", bridges })],
    ["admin", grantOf("admin", { databaseUrl })],
    ["inspection", grantOf("inspection", {})],
    ["doctor", grantOf("doctor", { databaseUrl, isReachable: true, content })],
    ["import", grantOf("import", { databaseUrl, request: {}, force: false })],
    ["backup", grantOf("backup", { databaseUrl, file: setup.settings.backup.dir })],
    ["extract", grantOf("extract", { output: content.clientDir, parts: [] })],
  ];
}

function binaryOf(role: Role, grants: readonly Grant[]): Binary {
  const read = grants.flatMap((grant) => grant.read ?? []), open = FOR_NAMED_FILES[role] ?? [];
  const flags = flagsOf({
    net: grants.flatMap((grant) => grant.net),
    read: read.filter((path) => ![...packageFiles(), ...OWN_FOLDERS].includes(path ?? "")),
    write: grants.flatMap((grant) => grant.write ?? []),
    run: grants.some((grant) => grant.run) || undefined,
  });
  return {
    name: binaryNameOf(role),
    entry: entryOf(role),
    includes: role === "extract"
      ? [NAVIGATION_WORKER]
      : OWN_FOLDERS.filter((folder) => read.includes(folder)).map((each) => relative(PROJECT_FOLDER, each)),
    flags: [
      ...ENGINE_FLAGS[role] ?? [],
      ...open,
      ...flags.filter((flag) => !open.includes(flag.split("=")[0])),
    ],
  };
}

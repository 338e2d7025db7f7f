/** The permission table: all that each process may touch. */
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { pgliteFolder } from "../data/db/embedded/files.ts";
import { pathsOf } from "../data/import/request.ts";
import config from "../deno.json" with { type: "json" };
import { UserError } from "../lib/errors.ts";
import type { Address } from "../lib/net/network.ts";
import { quickJsFile } from "../world/plugins/sandbox/files.ts";
import { addressOfUrl, formatAddress, formatHost, LOOPBACK } from "./addresses.ts";
import { partialOf } from "./backup/names.ts";
import { clientTablesFile, contentOptions } from "./content/choice.ts";
import { PAGE_FOLDER } from "./inspector/access.ts";
import type { Jobs, Role } from "./jobs.ts";
import { MIGRATIONS } from "./migrations.ts";

const POSTGRES_PORT = 5432;
const MIGRATION_FOLDERS = MIGRATIONS.map(({ folder }) => fileURLToPath(folder));
/** Deno reads the code of a worker with the permissions of the process. */
const WORKER_CODE = ["../data/extract", "../data/client", "../lib"].map((folder) =>
  fileURLToPath(new URL(folder, import.meta.url))
);

/** Those of the project that some process reads. A compiled binary carries them within. */
export const OWN_FOLDERS: readonly string[] = [...MIGRATION_FOLDERS, ...WORKER_CODE, PAGE_FOLDER];

/** The files of packages that some process reads. A compiled binary carries those too. */
export function packageFiles(): string[] {
  return [pgliteFolder(), quickJsFile()];
}

export interface Grant {
  /** A host alone stands for all of its ports. */
  readonly net: readonly (Address | string | undefined)[];
  readonly read?: readonly (string | undefined)[];
  /** What a process may write, it may read too. */
  readonly write?: readonly (string | undefined)[];
  /** This is full privilege, since a child may ask for anything. */
  readonly run?: true;
}

const TABLE: { readonly [R in Role]: (job: Jobs[R]) => Grant } = {
  supervisor: (setup) => ({
    net: [LOOPBACK, setup.settings.auth.bind, setup.settings.world.bind, setup.settings.bridge.bind],
    read: [clientTablesFile(contentOptions(setup))],
    write: [setup.stateDir],
    run: true,
  }),
  database: (job) => ({ net: [job.address], read: [pgliteFolder()], write: [job.folder] }),
  prepare: (job) => ({
    net: [databaseOf(job)],
    read: [...job.databaseUrl ? MIGRATION_FOLDERS : [], job.content && clientTablesFile(job.content)],
    write: job.content?.wanted === "imported" ? [] : [job.content?.starterDir, job.content?.spareStarterDir],
  }),
  admin: (job) => ({ net: [databaseOf(job)] }),
  import: (job) => ({ net: [databaseOf(job)], read: pathsOf(job.request).map(grantable) }),
  backup: ({ file, restoring, ...job }) => ({
    net: [databaseOf(job)],
    read: [...MIGRATION_FOLDERS, file],
    write: restoring ? [] : [file, partialOf(file)],
  }),
  doctor: (job) => ({ net: [databaseOf(job)], read: [...MIGRATION_FOLDERS, job.content.clientDir] }),
  extract: (job) => ({ net: [], read: [job.source?.folder, ...WORKER_CODE], write: [job.output] }),
  portal: (job) => ({ net: [job.address, databaseOf(job)] }),
  auth: (job) => ({ net: [job.address, job.control.address, job.control.spare, databaseOf(job)] }),
  world: (job) => ({
    net: [job.address, job.control.address, job.control.spare, databaseOf(job)],
    read: [job.content.folder, job.plugins && quickJsFile()],
  }),
  bridge: (job) => ({
    net: [job.address, job.auth, job.world ?? job.auth.host, job.inspector?.address],
    read: [job.content.folder, job.inspector && PAGE_FOLDER],
    write: [job.auditDir],
  }),
  bots: (job) => ({ net: [job.bridge, job.inspector?.address] }),
  mcp: (job) => ({ net: job.bridges, write: [job.dir], run: true }),
  mcp_http: (job) => ({ net: [job.address] }),
  inspection: () => ({ net: [] }),
  lab: (job) => ({
    net: [job.address, databaseOf(job.source), job.inspector?.address],
    read: [job.source.folder, job.inspector && PAGE_FOLDER],
    write: [job.folder],
  }),
  replay: (job) => ({ net: [databaseOf(job.source)], read: [job.source.folder, grantable(job.record)] }),
  inspector: (job) => ({
    net: [job.address, databaseOf(job.source)],
    read: [
      job.source.folder,
      PAGE_FOLDER,
      grantable(job.record),
      job.trajectory && grantable(job.trajectory),
    ],
  }),
};

export function permissionFlags<R extends Role>(role: R, job: Jobs[R]): string[] {
  // No permission covers npm: without this, any process could have Deno fetch a package and run it.
  return [...flagsOf(grantOf(role, job)), "--cached-only"];
}

export function grantOf<R extends Role>(role: R, job: Jobs[R]): Grant {
  return TABLE[role](job);
}

/** Those of `serve` in `deno.json`. No other task has more. */
export function launcherFlags(): string[] {
  return config.tasks.serve.replaceAll("'", "").split(" ").filter((word) => word.startsWith("--"));
}

/** For a supervisor, once its ports are checked. It cannot be undone. */
export function giveUpNetwork(): void {
  Deno.permissions.revokeSync({ name: "net" });
}

export function flagsOf({ net, read = [], write = [], run }: Grant): string[] {
  return [
    ...allow("net", net.map((to) => typeof to === "object" ? formatAddress(to) : to && formatHost(to))),
    ...allow("read", [...read, ...write]),
    ...allow("write", write),
    ...(run ? ["--allow-run"] : []),
    "--ignore-env",
    "--deny-import",
    "--no-prompt",
  ];
}

function databaseOf({ databaseUrl = "" }: { readonly databaseUrl?: string }): Address | undefined {
  return addressOfUrl(databaseUrl, POSTGRES_PORT);
}

/** Some of classic-db's files have a comma in their names, which Deno cannot grant. Their folder stands in. */
function grantable(path: string): string {
  return dirname(path).includes(",") || !path.includes(",") ? path : dirname(path);
}

/** With an empty list there is no flag, since the bare flag would allow everything. */
function allow(kind: string, values: readonly (string | undefined)[]): string[] {
  const list = [...new Set(values)].flatMap((value) => value || []);
  const split = list.find((value) => value.includes(","));
  if (split) {
    // Deno 2.9.6 rejects its own escape, the doubled comma, and a parent folder would grant too much.
    throw new UserError(`Deno cannot grant access to a path with a comma in it. Rename or move ${split}.`);
  }
  return list.length > 0 ? [`--allow-${kind}=${list.join(",")}`] : [];
}

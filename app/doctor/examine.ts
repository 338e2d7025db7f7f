/** The database, the data and the content, looked at as `serve` would use them. Nothing is written. */
import { openClientData } from "../../data/client/open.ts";
import type { ClientData } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { countMissingMigrations } from "../../data/db/migrate.ts";
import { openImported } from "../../data/import/imported.ts";
import { starterContent } from "../../data/starter/content.ts";
import { unsupportedIn } from "../../world/unsupported.ts";
import {
  chooseContent,
  EXTRACT_COMMAND,
  hasClientTables,
  IMPORT_COMMAND,
  SETUP_COMMAND,
} from "../content/choice.ts";
import { loadImported } from "../content/imported.ts";
import type { Jobs } from "../jobs.ts";
import { MIGRATIONS } from "../migrations.ts";
import { type Check, type Examination, fault, faultFrom, type Finding, ok, warning } from "./finding.ts";
import { examineTiles } from "./tiles.ts";

export async function examine(
  { databaseUrl, isReachable, content: options }: Jobs["doctor"],
): Promise<Examination> {
  const findings: Finding[] = [];
  /** Undefined where the step has a fault. */
  async function attempt<T>(check: Check, step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      findings.push(faultFrom(check, error));
    }
  }

  const database = databaseUrl
    ? await attempt("database", () => examineDatabase(databaseUrl, findings))
    : undefined;
  const data = hasClientTables(options)
    ? await attempt("data", () => examineData(options.clientDir, findings))
    : undefined;
  // Which content is due depends on the database.
  if (!isReachable || (databaseUrl && !database)) return { findings };
  const kind = await attempt("data", () => chooseContent(options, database?.hasImport ?? false));
  if (kind === "starter") {
    const realWorld = options.wanted === "starter"
      ? "as realm.content says"
      : `until you run \`${data ? IMPORT_COMMAND : SETUP_COMMAND}\``;
    if (!hasClientTables(options)) {
      findings.push(ok("data", "Nothing is extracted. `serve` makes the starter valley's data."));
    }
    findings.push(ok("content", `\`serve\` runs the starter valley, ${realWorld}.`));
    return { findings, leftOut: {}, unsupported: byCount(unsupportedIn(starterContent())) };
  }
  const loaded = kind && database && data &&
    await attempt("content", () => loadImported(database.sql, data.tables));
  if (!loaded) return { findings };
  findings.push(...examineContent(loaded.content, data));
  return { findings, leftOut: byCount(loaded.leftOut), unsupported: byCount(unsupportedIn(loaded.content)) };
}

interface Data extends ClientData {
  readonly maps: ReadonlySet<number>;
}

async function examineDatabase(url: string, findings: Finding[]): Promise<{ sql: Sql; hasImport: boolean }> {
  const sql = await connectDatabase(url), due = await countMissingMigrations(sql, MIGRATIONS);
  const [{ mayCreate }] =
    await sql`select has_database_privilege(current_database(), 'create') as "mayCreate"`;
  const imported = await openImported(sql);
  const tables = due > 0 ? "the next start brings its tables up to date" : "its tables are up to date";
  findings.push(
    mayCreate
      ? ok("database", `It answers, and ${tables}.`)
      : fault("database", "Its user may not create tables. Make that user the database's owner."),
  );
  if (imported) {
    findings.push(
      ok(
        "database",
        `It holds ${imported.tables.length} tables of content, imported at ${imported.importedAt}.`,
      ),
    );
  }
  return { sql, hasImport: imported !== undefined };
}

async function examineData(folder: string, findings: Finding[]): Promise<Data> {
  const data = await openClientData(folder), tiles = examineTiles(folder);
  findings.push(
    ok("data", `${folder} has a client's tables, with ${data.tables.spells.size} spells.`),
    ...tiles.findings,
  );
  return { ...data, maps: tiles.maps };
}

function examineContent(content: Content, { geography, maps }: Data): Finding[] {
  const { creatureSpawns, items, quests, playerStarts } = content;
  const sizes = `${creatureSpawns.length} spawns, ${items.size} items and ${quests.size} quests`;
  const findings = [ok("content", `\`serve\` runs the imported content: ${sizes}.`)];
  if (playerStarts.length === 0) {
    const remedy = "Import a whole classic-db, with its Full_DB.";
    findings.push(fault("content", `No race and class has a start, so no character can be made. ${remedy}`));
  }
  const groundless = playerStarts.map(({ place }) => place)
    .filter((place) => geography.map(place.map).groundHeight(place) === undefined);
  const lacking = (what: string, places: readonly { map: number }[]): Finding[] => {
    const ids = [...new Set(places.map(({ map }) => map))].sort((one, other) => one - other);
    const remedy = `Run \`${EXTRACT_COMMAND} --maps ${ids}\`.`;
    return ids.length > 0 ? [warning("content", `${what} without terrain: ${places.length}. ${remedy}`)] : [];
  };
  return [
    ...findings,
    ...lacking("Start positions", groundless),
    ...lacking("Spawns on maps", creatureSpawns.filter(({ map }) => !maps.has(map))),
  ];
}

function byCount(counts: ReadonlyMap<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one));
}

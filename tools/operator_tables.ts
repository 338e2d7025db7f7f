/** Writes the tables of metrics and of control routes into their docs or, with `--check`, says whether they are current. */
import { authRoutes } from "../app/control/auth_plane.ts";
import { CATALOGUE } from "../app/monitoring/catalogue.ts";
import type { Sql } from "../data/db/connect.ts";
import { LEVEL_NAMES } from "../lib/access.ts";
import { systemClock } from "../lib/clock.ts";
import type { Route } from "../lib/control/route.ts";
import * as plugins from "../world/control/plugin_routes.ts";
import * as world from "../world/control/routes.ts";
import { tableOf, writePageEnd } from "./generated.ts";

const TOOL = "tools/operator_tables.ts";

/** The table is the end of its page. */
function writeTable(path: string, heads: string[], rows: string[][]): void {
  writePageEnd(path, tableOf(heads, rows), TOOL);
}

function rowOf(plane: string, { method, path, level, input, summary }: Route): string[] {
  const fields = Object.keys((input as { shape?: object }).shape ?? {}).map((name) => `\`${name}\``);
  return [plane, `\`${method} ${path}\``, LEVEL_NAMES[level], fields.join(", "), summary];
}

writeTable(
  "docs/metrics.md",
  ["Metric", "Type", "Served by", "Means"],
  Object.entries(CATALOGUE).flatMap(([who, metrics]) =>
    metrics.map(({ name, label, type, help }) => [`\`${name}${label ? `{${label}}` : ""}\``, type, who, help])
  ),
);

writeTable("docs/control.md", ["Plane", "Route", "Least level", "Takes", "Does"], [
  // No route runs, so none needs a database.
  ...authRoutes({} as Sql, systemClock).map(({ route }) => rowOf("auth", route)),
  ...[...Object.values(world), ...Object.values(plugins)].filter((each) => "path" in each).sort((
    one,
    other,
  ) => one.level - other.level)
    .map((route) => rowOf("world", route)),
]);

/** Without rows in these, no character can be made. */
const ESSENTIAL_TABLES = [
  "playercreateinfo",
  "player_levelstats",
  "player_classlevelstats",
  "player_xp_for_level",
];

/** With the remedy. Undefined where a world can run. */
export function whyNoWorld(rowCountOf: (table: string) => number | undefined): string | undefined {
  const missing = ESSENTIAL_TABLES.filter((table) => !rowCountOf(table));
  if (missing.length === 0) return undefined;
  return `The imported content has no rows in ${missing.join(", ")}, so no world can run on it. ` +
    "Import a whole classic-db, and any files of your own with it: `deno task import --classic-db PATH [FILE...]`.";
}

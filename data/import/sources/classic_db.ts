/** Which files of classic-db and of the core make a world database, in the order of InstallFullDB.sh. */
import { basename } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import type { Database } from "../engine/database.ts";
import type { Listing, SourceFile } from "./file.ts";
import type { Checkout } from "./folders.ts";

export const CLASSIC_DB: Checkout = {
  title: "classic-db",
  mark: "Full_DB",
  folders: ["Full_DB", "Updates", "Updates/Instances", "ACID", "utilities", "locales"],
  option: "--classic-db",
};
const CORE_DATA = ["sql/base/dbc/original_data", "sql/base/dbc/cmangos_fixes", "sql/scriptdev2"];
const CORE_UPDATES = "sql/updates/mangos";
export const CORE: Checkout = {
  title: "CMaNGOS Classic",
  mark: CORE_UPDATES,
  folders: [CORE_UPDATES, ...CORE_DATA],
  option: "--core",
};
/** As in z2837_01_mangos_gobject_near_link. Other expansions have other letters. */
const REVISION = /^(?:required_)?([a-z]?)(\d+)_(\d+)_mangos_/i;
const CLASSIC_LETTER = "z";

export interface Step {
  readonly file: SourceFile;
  /** Asked when the step's turn comes. */
  isDue?(database: Database): boolean;
}

export function checkoutSteps(name: string, checkout: Listing, core: Listing): Step[] {
  // The install script leaves the dump that it has unpacked beside the packed one.
  const full = stepsIn(checkout, "Full_DB", /\.gz$/i).at(-1) ?? stepsIn(checkout, "Full_DB").at(-1);
  if (!full) {
    throw new UserError(`${name} has no dump in its folder Full_DB. Download or clone classic-db again.`);
  }
  const required = (folder: string, stem: string): Step => {
    const [step] = stepsIn(checkout, folder, new RegExp(`^${stem}\\.sql`));
    if (!step) {
      throw new UserError(`${name} has no ${folder}/${stem}.sql. Download or clone classic-db again.`);
    }
    return step;
  };
  return [
    full,
    ...stepsIn(checkout, "Updates", /^\d/),
    ...stepsIn(checkout, "Updates/Instances", /^\d/),
    ...coreSteps(core),
    required("ACID", "acid_classic"),
    required("utilities", "cmangos_custom"),
    ...stepsIn(checkout, "locales"),
  ];
}

function coreSteps(core: Listing): Step[] {
  const updates = stepsIn(core, CORE_UPDATES, REVISION).map(({ file }): Step => ({
    file,
    isDue: (database) => revisionOf(basename(file.name)) > revisionOf(revisionColumn(database) ?? ""),
  }));
  return [...updates, ...CORE_DATA.flatMap((folder) => stepsIn(core, folder))];
}

/** The checkout within an archive of the repository, or undefined where it is an archive of dumps. */
export function checkoutIn(archive: Listing): Listing | undefined {
  const root = [...archive.keys()].map((path) => /^(|.*\/)Full_DB\//.exec(path)?.[1]).find((each) =>
    each !== undefined
  );
  if (root === undefined) return undefined;
  return new Map(
    [...archive].filter(([path]) => path.startsWith(root)).map((
      [path, file],
    ) => [path.slice(root.length), file]),
  );
}

/** A release may hold the dumps of all four databases. */
export function worldDumpIn(name: string, archive: Listing): SourceFile {
  const all = [...archive.keys()];
  const worlds = all.length === 1
    ? all
    : all.filter((path) =>
      /^(?!.*(characters|realmd|logs)\b).*(mangos|world)/i.test(basename(path).replaceAll("_", " "))
    );
  if (worlds.length === 1) return archive.get(worlds[0])!;
  throw new UserError(
    `${name} holds ${worlds.length === 0 ? "no" : "more than one"} dump of a world database. ` +
      "Use classic-world-db.zip of a release, or unpack this and name the one dump.",
  );
}

export function checkIsClassicWorld(name: string, database: Database): void {
  if (!database.find("creature_template")) {
    throw new UserError(
      `${name} is not a world database: it has no table creature_template. Use the dump of classicmangos.`,
    );
  }
  const column = revisionColumn(database);
  if (column && REVISION.exec(column)![1].toLowerCase() !== CLASSIC_LETTER) {
    throw new UserError(
      `${name} is for another version of the game: db_version has ${column}. Use classic-db, which is for 1.12.1.`,
    );
  }
}

function revisionColumn(database: Database): string | undefined {
  return database.find("db_version")?.columns.find(({ name }) => REVISION.test(name))?.name;
}

function revisionOf(name: string): number {
  const [, , revision = 0, part = 0] = REVISION.exec(name) ?? [];
  return Number(`${revision}${part}`);
}

/** In the order of their names' bytes. A file that is there both packed and not counts once. */
function stepsIn(listing: Listing, folder: string, pattern: RegExp = /^/): Step[] {
  const names = [...listing.keys()].filter((path) => path.startsWith(`${folder}/`)).map((path) =>
    path.slice(folder.length + 1)
  )
    .filter((name) => !name.includes("/") && pattern.test(name));
  return names.filter((name) => !(name.endsWith(".gz") && names.includes(name.slice(0, -".gz".length))))
    .sort()
    .map((name) => ({ file: listing.get(`${folder}/${name}`)! }));
}

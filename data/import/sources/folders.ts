/** Checkouts on disk: whether a folder is the right one, and what SQL it holds. */
import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { unreadable, unreadableAsTyped } from "../../../lib/file_faults.ts";
import { fileAt, type Listing, type SourceFile, SQL_FILE } from "./file.ts";

/** How far above and below a wrong folder the right one is looked for. */
const LEVELS_UP = 3, LEVELS_DOWN = 2;

export interface Checkout {
  readonly title: string;
  /** A folder that only such a checkout has. */
  readonly mark: string;
  /** Those from which files are applied. */
  readonly folders: readonly string[];
  readonly option: string;
}

export function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadableAsTyped(path, error);
  }
}

export function checkFolder(folder: string, { title, mark, option }: Checkout): void {
  const isRight = (candidate: string): boolean => existsSync(join(candidate, mark));
  statOf(folder);
  if (isRight(folder)) return;
  const above = [folder], below = [[folder]];
  while (above.length <= LEVELS_UP) above.push(dirname(above.at(-1)!));
  while (below.length <= LEVELS_DOWN) below.push(below.at(-1)!.flatMap(foldersIn));
  const right = [...above, ...below.flat()].find(isRight);
  const remedy = right ? `Try ${option} "${right}".` : `Give ${option} the folder that has it.`;
  throw new UserError(`${folder} is not a checkout of ${title}: it has no folder ${mark}. ${remedy}`);
}

export function listFolder(root: string, { folders }: Checkout): Listing {
  const listing = new Map<string, SourceFile>();
  for (const folder of folders.filter((each) => existsSync(join(root, each)))) {
    try {
      const names = readdirSync(join(root, folder)).filter((name) =>
        SQL_FILE.test(name) && !name.startsWith(".")
      );
      for (const name of names) listing.set(`${folder}/${name}`, fileAt(join(root, folder, name)));
    } catch (error) {
      throw unreadable(join(root, folder), error);
    }
  }
  return listing;
}

function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())
      .map(({ name }) => join(folder, name));
  } catch {
    // It is only searched for a hint.
    return [];
  }
}

import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The paths of all in a folder, by their names in lower case. One that cannot be read has none. */
export function entriesOf(folder: string | undefined): Map<string, string> {
  try {
    return new Map(
      folder ? readdirSync(folder).sort().map((name) => [name.toLowerCase(), join(folder, name)]) : [],
    );
  } catch {
    return new Map();
  }
}

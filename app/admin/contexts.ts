/** The deployments that `--context` remembers, in the state folder. */
import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { makeFolder, readRecord, writeRecord } from "../realm/files.ts";

const FILE = "contexts.json";
const VERSION = 1;

export interface Context {
  /** The host of an auth process, and of every realm that has none of its own. */
  readonly ssh: string;
  readonly authPort: number;
  /** By realm id. */
  readonly realms: Readonly<Record<string, string>>;
  readonly sshConfig?: string;
  readonly secret?: string;
}

export class Contexts {
  readonly file: string;

  constructor(private readonly stateDir: string) {
    this.file = join(stateDir, FILE);
  }

  all(): Map<string, Context> {
    const isWhole = ({ contexts }: { contexts: Record<string, Context> }): boolean =>
      contexts instanceof Object && Object.values(contexts).every((each) => each?.ssh && each.realms);
    return new Map(Object.entries(readRecord(this.file, VERSION, isWhole)?.contexts ?? {}));
  }

  named(name: string): Context {
    const all = this.all(), found = all.get(name);
    if (found) return found;
    const known = all.size > 0 ? ` There are: ${[...all.keys()].join(", ")}.` : "";
    throw new UserError(
      `There is no context ${checkName(name)}.${known} To make it, add --ssh HOST to a command.`,
    );
  }

  /** Undefined forgets it. */
  set(name: string, context: Context | undefined): void {
    makeFolder(this.stateDir);
    writeRecord(this.file, VERSION, {
      contexts: { ...Object.fromEntries(this.all()), [checkName(name)]: context },
    });
  }
}

export function checkName(name: string): string {
  if (/^[a-z\d][\w.-]{0,39}$/i.test(name)) return name;
  throw new UserError("A context's name is 1 to 40 English letters, digits, dots, dashes or underscores.");
}

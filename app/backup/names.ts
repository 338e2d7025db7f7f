/** The names of backups' files. Any other file in the folder of scheduled ones is left alone. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const NAME = /^realm-(\d+)-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z\.backup\.gz(\.partial)?$/;

export interface Scheduled {
  readonly path: string;
  readonly madeAt: number;
  readonly isPartial: boolean;
}

/** Where a backup is written until it is whole. */
export function partialOf(path: string): string {
  return `${path}.partial`;
}

/** Windows allows no colon. */
export function scheduledPath(folder: string, realmId: number, now: number): string {
  const time = new Date(now).toISOString().replace(/\.\d+/, "").replaceAll(":", "-");
  return join(folder, `realm-${realmId}-${time}.backup.gz`);
}

/** The newest first. */
export function scheduledIn(folder: string, realmId: number): Scheduled[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, realm, day, hour, minute, second, partial] = NAME.exec(name) ?? [];
    const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
    return Number(realm) === realmId && madeAt
      ? { path: join(folder, name), madeAt, isPartial: !!partial }
      : [];
  }).sort((one, other) => other.madeAt - one.madeAt);
}

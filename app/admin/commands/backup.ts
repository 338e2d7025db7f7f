import { statSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { unreadableAsTyped, unwritable } from "../../../lib/file_faults.ts";
import { counted } from "../../../lib/words.ts";
import type { BackedUp } from "../../backup/back_up.ts";
import type { Summary } from "../../backup/format.ts";
import { runBackupJob } from "../../backup/process.ts";
import type { Restored } from "../../backup/restore.ts";
import type { Jobs } from "../../jobs.ts";
import { runningIn, stoppedHolderOf, withDatabase } from "../../realm/database.ts";
import { type Setup, typedPath } from "../../settings/load.ts";
import { type AdminCommands, shortTime } from "../command.ts";

export const backupCommands: AdminCommands = (parent, act) => {
  parent.command("backup")
    .description("Write the whole database to one file, whether or not the realm runs.")
    .argument("<file>", "such as realm.backup.gz")
    .action(act(async (admin, typed: string) => {
      admin.requireLocal();
      const file = typedPath(typed);
      checkThere(dirname(file), (error) => unwritable(file, error));
      const result = await run(admin.setup, () => ({ file })) as BackedUp;
      return { result, text: `Backed up ${describe(result)} to ${file} (${sizeOf(result.bytes)}).` };
    }));

  parent.command("restore")
    .description("Put a backup into the embedded database or a server's: all of it, or nothing.")
    .argument("<file>", "as `admin backup` wrote it")
    .option("--replace", "even if the database holds accounts or characters, which are then lost")
    .action(act(async (admin, typed: string, { replace: replaces }: { replace?: boolean }) => {
      admin.requireLocal();
      const { setup } = admin, file = typedPath(typed);
      checkThere(file, (error) => unreadableAsTyped(file, error));
      refuseIfRunning(setup);
      const result = await run(setup, () => {
        refuseIfRunning(setup);
        return { file, restoring: { replaces, holderId: stoppedHolderOf(setup) } };
      }) as Restored;
      const upgrade = result.migrated > 0
        ? " It was of an older release, and has been brought up to date."
        : "";
      return {
        result,
        text: `Restored ${describe(result)}, as of ${shortTime(result.madeAt)} UTC.${upgrade}`,
      };
    }));
};

/** Neither migrates first: a backup before an upgrade must stay as it was, and a restore may be undoing one. */
function run(setup: Setup, plan: () => Omit<Jobs["backup"], "databaseUrl">): Promise<unknown> {
  return withDatabase(setup, async (databaseUrl) => await runBackupJob(setup, { ...plan(), databaseUrl }), {
    migrates: false,
  });
}

function checkThere(path: string, explain: (error: unknown) => UserError): void {
  try {
    statSync(path);
  } catch (error) {
    throw explain(error);
  }
}

function refuseIfRunning({ stateDir }: Setup): void {
  const holder = runningIn(stateDir);
  if (!holder) return;
  throw new UserError(
    `A realm is running from ${stateDir} (process ${holder.pid}). Stop it, and then restore the backup.`,
  );
}

function describe({ accounts, characters, hasContent }: Summary): string {
  const parts = [counted(accounts, "account"), counted(characters, "character")];
  return new Intl.ListFormat("en").format(hasContent ? [...parts, "the imported content"] : parts);
}

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

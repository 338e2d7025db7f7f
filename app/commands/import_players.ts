import { checkRequest } from "../../data/import/request.ts";
import { UserError } from "../../lib/errors.ts";
import { describeMove, type MoveReport } from "../moving/report.ts";
import { Child } from "../process/child.ts";
import { stoppedHolderOf, withDatabase } from "../realm/database.ts";
import { typedPath } from "../settings/load.ts";
import type { ImportFlags } from "./import.ts";
import { print, startCommand } from "./start.ts";

export interface PlayersFlags extends ImportFlags {
  readonly dryRun?: boolean;
  readonly merge?: boolean;
}

export async function importPlayers(typed: readonly string[], flags: PlayersFlags): Promise<void> {
  const setup = await startCommand(flags), { realm, log } = setup.settings;
  if (flags.classicDb || flags.core || flags.force) {
    throw new UserError(
      "--players goes with neither --classic-db, --core nor --force. Import the world by itself.",
    );
  }
  if (typed.length !== 2) {
    throw new UserError("--players takes two files: the dumps of CMaNGOS's realmd and characters databases.");
  }
  const request = { files: typed.map(typedPath) };
  checkRequest(request);
  const report = await withDatabase(setup, async (databaseUrl) => {
    const players = {
      realmId: realm.id,
      content: realm.content,
      holderId: stoppedHolderOf(setup),
      isDryRun: flags.dryRun,
      merges: flags.merge,
    };
    const child = new Child("import", { databaseUrl, request, force: false, players }, {
      logLevel: log.level,
    });
    return await child.result<MoveReport>();
  });
  print(flags, report, describeMove(report));
}

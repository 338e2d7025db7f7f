import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { migrate } from "../../data/db/migrate.ts";
import { openImported } from "../../data/import/imported.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { UserError } from "../../lib/errors.ts";
import { chooseContent, type ContentOptions, likelyContent } from "../content/choice.ts";
import { registerRealm } from "../content/register.ts";
import type { Prepared } from "../jobs.ts";
import { MIGRATIONS } from "../migrations.ts";
import { runTask } from "../process/role.ts";
import { addBotAccounts } from "../realm/bot_accounts.ts";

const READ_ONLY = ["EACCES", "EPERM", "EROFS"];

await runTask(
  "prepare",
  async ({ content: options, databaseUrl, realm, bots }, parent): Promise<Prepared> => {
    const likely = options && likelyContent(options).kind;
    // Made while the database starts. A failure counts only once the valley is known to be needed.
    const valley = options && likely === "starter" ? prepareValley(options) : undefined;
    await Promise.allSettled([valley, parent.turn]);
    const sql = databaseUrl ? await connectDatabase(databaseUrl) : undefined;
    await using _open = sql ? { [Symbol.asyncDispose]: () => sql.end() } : undefined;
    if (sql) await migrate(sql, MIGRATIONS);
    if (sql && bots) await addBotAccounts(new PostgresAccounts(sql), bots);
    if (!options) return {};
    const kind = chooseContent(options, sql ? await openImported(sql) !== undefined : likely === "imported");
    const folder = kind === "starter" ? await (valley ?? prepareValley(options)) : options.clientDir;
    return {
      content: { kind, folder },
      realmId: sql && realm ? await registerRealm(sql, realm, kind) : undefined,
    };
  },
);

function prepareValley({ starterDir, spareStarterDir }: ContentOptions): Promise<string> {
  const prepareIn = (folder: string): Promise<string> => prepareStarterData(folder).then(() => folder);
  return prepareIn(starterDir)
    .catch((error) => READ_ONLY.includes(error.code) ? prepareIn(spareStarterDir) : Promise.reject(error))
    .catch(explainFileError);
}

function explainFileError(error: NodeJS.ErrnoException): never {
  if (!error.code) throw error;
  throw new UserError(`The folder of the setting data_dir cannot hold the starter valley: ${error.message}`);
}

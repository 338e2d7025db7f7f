/** `import --players` from end to end: read the dumps, work the move out, and write it in one transaction. */
import { isDeepStrictEqual } from "node:util";
import { AuditStore } from "../../auth/audit/store.ts";
import type { Queries, Sql } from "../../data/db/connect.ts";
import type { Note } from "../../data/import/apply.ts";
import { openImported } from "../../data/import/imported.ts";
import type { Clock } from "../../lib/clock.ts";
import { OPERATOR } from "../../lib/control/plane.ts";
import { sha256 } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { holdStopped } from "../../world/store/lease.ts";
import type { WantedContent } from "../content/choice.ts";
import { type RealmContent, settleRealm } from "../content/realms.ts";
import { planMove } from "./cmangos/mod.ts";
import { type Dumps, readDumps } from "./dump.ts";
import type { Move } from "./move.ts";
import { describeFindings, type MoveReport, noCounts } from "./report.ts";
import { type Survey, survey } from "./survey.ts";
import { unknownToContent } from "./unknown.ts";
import { writeMove } from "./write.ts";

/** The columns of `characters` that any play changes. */
const PLAY = ["guid", "account", "totaltime", "logout_time", "money"];
const NOTHING = { ...noCounts(), leftBehind: [], notes: [], unknownToContent: [] };

export interface MoveRequest {
  /** Absolute, and in either order. */
  readonly files: readonly string[];
  /** The settings `realm.id` and `realm.content`. */
  readonly realmId: number;
  readonly content: WantedContent;
  /** Of the state folder's world, if it has run and is known not to now. Its lease does not count. */
  readonly holderId?: string;
  readonly isDryRun?: boolean;
  /** Whether names that are taken here are resolved, and not refused. */
  readonly merges?: boolean;
}

interface Destination {
  readonly realm: RealmContent;
  readonly here: Survey;
}

export async function movePlayers(
  sql: Sql,
  request: MoveRequest,
  note: Note,
  clock: Clock,
): Promise<MoveReport> {
  const hasImport = await openImported(sql) !== undefined;
  const content = request.content === "auto" ? hasImport ? "imported" : "starter" : request.content;
  const arrive = async (transaction: Queries, isForReal: boolean): Promise<Destination> => {
    const realm = await settleRealm(transaction, request.realmId, content, request.holderId);
    if (isForReal) await holdStopped(transaction, realm.id, request.holderId, "import its players");
    return { realm, here: await survey(transaction, realm.id) };
  };
  const dumps = await readDumps(request.files, note, clock), fingerprint = fingerprintOf(dumps);
  const destination = await rehearse(
    sql,
    (transaction) => arrive(transaction, false),
  );
  const { realm, here } = destination,
    where = { content, awaitsContent: content === "starter" && !realm.twinId };
  if (here.fingerprints.includes(fingerprint)) {
    return { outcome: "imported before", realm: realm.id, ...where, ...NOTHING };
  }

  // Outside the transaction, which the embedded database does not let stand idle.
  const move = planMove(dumps, here, clock.unixMs());
  if (!request.merges) refuseClashes(move);
  const unknown = await unknownToContent(sql, content, move);
  if (!request.isDryRun) {
    await sql.begin(async (transaction) => {
      await transaction`lock table realm.accounts in share row exclusive mode`;
      if (!isDeepStrictEqual(await arrive(transaction, true), destination)) {
        throw new UserError(
          "An account or a character was made meanwhile, so nothing was imported. Run this again.",
        );
      }
      const entry = {
        actor: OPERATOR.name,
        level: OPERATOR.level,
        via: "import",
        realmId: realm.id,
        targets: [],
      };
      await new AuditStore(transaction).add({
        ...entry,
        action: "import players",
        detail: request.files.join(" "),
        ok: true,
      });
      await writeMove(transaction, realm.id, fingerprint, move);
    });
  }
  return {
    outcome: request.isDryRun ? "dry run" : "imported",
    realm: realm.id,
    ...where,
    ...move.counts,
    leftBehind: move.leftBehind.list(),
    notes: [...move.clashes.list(), ...move.notes.list()],
    unknownToContent: unknown,
  };
}

/** Of the rows, so that dumping a stopped realm again, or packing the file, changes nothing. */
function fingerprintOf({ realmd, characters }: Dumps): string {
  const accounts = realmd.rows("account").map((
    row,
  ) => [row.number("id"), row.text("username"), row.text("v")]);
  const played = characters.rows("characters").map((
    row,
  ) => [row.text("name"), ...PLAY.map((name) => row.number(name))]);
  return sha256(JSON.stringify([accounts, played])).toHex();
}

function refuseClashes({ clashes }: Move): void {
  const lines = describeFindings("These names are taken here already:", clashes.list());
  if (lines.length === 0) return;
  throw new UserError(
    [
      ...lines,
      "Nothing was changed. Add --merge to have it so, once you know that those accounts are their owners'.",
    ].join("\n"),
  );
}

/** Gives what `work` finds, and undoes what it did. */
async function rehearse<T>(sql: Sql, work: (transaction: Queries) => Promise<T>): Promise<T> {
  const undo = new Error("Only a rehearsal");
  let found!: T;
  await sql.begin(async (transaction) => {
    found = await work(transaction);
    throw undo;
  }).catch((error: unknown) => {
    if (error !== undo) throw error;
  });
  return found;
}

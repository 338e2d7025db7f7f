/** Accounts, with their passwords, levels, bans and mutes. */
import { isIPv4 } from "node:net";
import { isAccountName } from "../../../auth/accounts/rules.ts";
import { FOREVER } from "../../../auth/accounts/store.ts";
import { KEY_BYTES } from "../../../auth/protocol/group.ts";
import { clientUpperCase, type Credentials, makeCredentials } from "../../../auth/protocol/srp6.ts";
import { Level } from "../../../lib/access.ts";
import { randomSecret, secretsMatch } from "../../../lib/crypto.ts";
import { MUTES } from "../../../world/saved_formats.ts";
import type { Row } from "../dump.ts";
import type { Move, MovedBan } from "../move.ts";

export function moveAccounts(move: Move): void {
  const here = new Map(move.here.accounts.map((account) => [account.name, account]));
  for (const row of move.realmd.rows("account")) {
    const name = clientUpperCase(row.text("username")),
      credentials = credentialsOf(row),
      known = here.get(name);
    // Another realm of the same logon server has brought it already.
    const isSame = known && known.verifier === credentials?.verifier.toHex();
    if (isSame) move.notes.add("Accounts that are here already, with the same password", name);
    else if (known) {
      move.clashes.add("Accounts, which keep their password and level here and get the characters", name);
    }
    const id = known?.id ?? addAccount(move, row, name, credentials);
    move.owners.set(row.number("id"), { id, name });
    if (row.unixMs("mutetime") > move.now) move.record(MUTES, id, { endsAt: row.unixMs("mutetime") });
  }
  moveBans(move);
}

function addAccount(move: Move, row: Row, name: string, credentials: Credentials | undefined): number {
  const { leftBehind, notes } = move, id = move.accountIds.of(row.number("id")) || move.accountIds.next();
  // CMaNGOS's level 4 is its console's.
  const level = Math.min(row.number("gmlevel"), Level.ADMINISTRATOR);
  const createdAt = Date.parse(`${row.text("joindate").replace(" ", "T")}Z`) || move.now;
  move.accounts.push({ id, name, level, createdAt, ...credentials ?? makeCredentials(name, randomSecret()) });
  move.counts.accounts++;
  if (!credentials) notes.add("Accounts with no password, until `admin account password` sets one", name);
  if (!isAccountName(name)) {
    notes.add("Accounts that cannot log on, for a name that no client can send", name);
  }
  if (level > 0 && credentials && isPassword(name, credentials)) {
    notes.add("Staff accounts whose password is their name, and must be changed", name);
  }
  if (row.text("email")) leftBehind.add("E-mail addresses", name);
  if (row.text("token")) leftBehind.add("Authenticators and PINs, so the password alone lets in", name);
  if (row.number("locked")) leftBehind.add("Locks to one address, so the password alone lets in", name);
  return id;
}

/** CMaNGOS writes each as a number in hex, with no leading zeros. On the wire the low byte comes first. */
function credentialsOf(row: Row): Credentials | undefined {
  const [salt, verifier] = ["s", "v"].map((column) => row.text(column)).map((hex) =>
    /^[\da-f]{2,64}$/i.test(hex) && /[^0]/.test(hex)
      ? Uint8Array.fromHex(hex.padStart(2 * KEY_BYTES, "0")).reverse()
      : undefined
  );
  return salt && verifier && { salt, verifier };
}

function isPassword(name: string, { salt, verifier }: Credentials): boolean {
  return secretsMatch(makeCredentials(name, name, salt).verifier, verifier);
}

function moveBans(move: Move): void {
  const { realmd, leftBehind } = move;
  move.accountBans.push(...longest(move, realmd.rows("account_banned"), (row) => {
    return row.number("active") ? move.owners.get(row.number("account_id"))?.id : undefined;
  }));
  move.addressBans.push(...longest(move, realmd.rows("ip_banned"), (row) => {
    if (isIPv4(row.text("ip"))) return row.text("ip");
    leftBehind.add("Bans of what is no IPv4 address", row.text("ip"));
  }));
  move.counts.bans = move.accountBans.length + move.addressBans.length;
  const all = realmd.rows("account_banned").length;
  leftBehind.addRows("Accounts' past bans and warnings", all - move.accountBans.length);
}

/** For each target, the ban in force that ends last. One that ends as it begins is for good. */
function longest<T>(move: Move, rows: readonly Row[], targetOf: (row: Row) => T | undefined): MovedBan<T>[] {
  const bans = new Map<T, MovedBan<T>>();
  for (const row of rows) {
    const target = targetOf(row);
    const endsAt = row.number("expires_at") === row.number("banned_at") ? FOREVER : row.unixMs("expires_at");
    if (target === undefined || endsAt <= (bans.get(target)?.endsAt ?? move.now)) continue;
    bans.set(target, { target, endsAt, reason: row.text("reason"), bannedBy: row.text("banned_by") });
  }
  return [...bans.values()];
}

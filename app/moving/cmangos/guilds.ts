/** Guilds, and the charters of those that are yet to be founded. */
import type { Saved } from "../../../world/kernel/parts.ts";
import { GUILD_TEXT_LIMITS, MAX_GUILD_RANKS } from "../../../world/protocol/messages/guilds.ts";
import { ALL_RIGHTS, CHARTERS, FIRST_RANKS, GUILDS, MEMBERS } from "../../../world/saved_formats.ts";
import type { Row } from "../dump.ts";
import type { Move, Traveller } from "../move.ts";

type Guild = Saved<typeof GUILDS>;
type Sighting = Saved<typeof CHARTERS>["signers"][number];

const MASTER_RANK = 0, OFFICER_RANK = 1;
/** A client expects as many. */
const MIN_RANKS = 5;

const keyOf = (name: string): string => name.normalize("NFC").toLowerCase();

export function moveGuilds(move: Move): void {
  const taken = new Set(move.here.guildNames.map(keyOf)), enrolled = new Set<Traveller>();
  const rows = move.dump.rows("guild"),
    spoken = new Set([...taken, ...rows.map((row) => keyOf(row.text("name")))]);
  for (const row of rows) {
    const oldId = row.number("guildid"), oldName = row.text("name");
    const members = move.dump.where("guild_member", "guildid", oldId).flatMap((member) => {
      const who = move.living(member.number("guid"));
      if (who && !enrolled.has(who) && enrolled.add(who)) return [{ who, member }];
      move.leftBehind.add(
        "Guild members that are gone, or in another guild too",
        `${member.number("guid")} of ${oldName}`,
      );
      return [];
    }).sort((one, other) => one.member.number("rank") - other.member.number("rank"));
    if (members.length === 0) {
      move.leftBehind.add("Guilds with no member left", oldName);
      continue;
    }
    const name = taken.has(keyOf(oldName)) ? variantOf(oldName, spoken) : oldName;
    if (name !== oldName) move.clashes.add("Guilds, which are renamed", `${oldName} to ${name}`);
    taken.add(keyOf(name));
    const guild = guildOf(move, row, name),
      master = members.find(({ who }) => who.oldId === row.number("leaderguid")) ?? members[0];
    move.record(GUILDS, guild.id, guild);
    move.counts.guilds++;
    for (const { who, member } of members) {
      const rank = Math.min(Math.max(member.number("rank"), OFFICER_RANK), guild.ranks.length - 1);
      move.record(MEMBERS, who.id, {
        ...sightingOf(who),
        guild: guild.id,
        rank: who === master.who ? MASTER_RANK : rank,
        note: member.text("pnote"),
        officerNote: member.text("offnote"),
      });
    }
  }
  moveCharters(move, enrolled);
}

function guildOf(move: Move, row: Row, name: string): Guild {
  const oldId = row.number("guildid");
  const ranks = move.dump.where("guild_rank", "guildid", oldId).toSorted((one, other) =>
    one.number("rid") - other.number("rid")
  )
    .slice(0, MAX_GUILD_RANKS)
    .map((rank, index) => ({
      name: rank.text("rname"),
      rights: rank.number("rights") | (index === MASTER_RANK ? ALL_RIGHTS : 0),
    }));
  return {
    id: move.counters.guild.of(oldId) || move.counters.guild.next(),
    name,
    foundedAt: row.unixMs("createdate"),
    motd: row.text("motd"),
    information: row.text("info"),
    ranks: [...ranks, ...FIRST_RANKS.slice(ranks.length, MIN_RANKS)],
    emblem: {
      style: row.number("EmblemStyle"),
      colour: row.number("EmblemColor"),
      borderStyle: row.number("BorderStyle"),
      borderColour: row.number("BorderColor"),
      background: row.number("BackgroundColor"),
    },
  };
}

function variantOf(name: string, spoken: Set<string>): string {
  for (let number = 2;; number++) {
    const ending = ` ${number}`,
      variant = name.slice(0, GUILD_TEXT_LIMITS.name - ending.length).trimEnd() + ending;
    if (!spoken.has(keyOf(variant)) && spoken.add(keyOf(variant))) return variant;
  }
}

function moveCharters(move: Move, enrolled: ReadonlySet<Traveller>): void {
  const unattached = (oldId: number): Traveller[] =>
    [move.living(oldId) ?? []].flat().filter((who) => !enrolled.has(who));
  for (const row of move.dump.rows("petition")) {
    const [owner] = unattached(row.number("ownerguid")), oldItem = row.number("petitionguid");
    if (!owner) {
      move.leftBehind.add("Charters whose owner is gone, or in a guild", row.text("name"));
      continue;
    }
    const signers = move.dump.where("petition_sign", "petitionguid", oldItem)
      .flatMap((signature) => unattached(signature.number("playerguid"))).map(sightingOf);
    move.record(CHARTERS, owner.id, {
      owner: owner.id,
      item: move.counters.item.of(oldItem),
      name: row.text("name"),
      signers,
    });
  }
}

function sightingOf({ id, row }: Traveller): Sighting {
  return { id, level: row.number("level"), zone: row.number("zone"), seenAt: row.unixMs("logout_time") };
}

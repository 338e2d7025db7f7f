/** Searching among those of one's own side who are in the world. */
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import { CMSG_WHO, SMSG_WHO, WHO_LIMITS } from "../../protocol/messages/social.ts";
import { isStaff, isUnseenBy } from "../../rules/game_masters.ts";
import { teamOf, zoneOf } from "../../rules/places.ts";
import { Allowance, notify } from "../chat/api.ts";
import { guildOf } from "../guilds/api.ts";

type Search = BodyOf<typeof CMSG_WHO>;
type Row = BodyOf<typeof SMSG_WHO>["players"][number];

/** Each search looks at every player. */
export const searches = new Allowance(10);

export function who(world: World): void {
  world.handle(CMSG_WHO, "any", (player, search) => {
    if (search.zones.length > WHO_LIMITS.zones || search.words.length > WHO_LIMITS.words) {
      return notify(
        world,
        player,
        `A search takes ${WHO_LIMITS.zones} zones and ${WHO_LIMITS.words} words at most.`,
      );
    }
    if (!searches.take(world, player)) {
      return notify(world, player, "You are searching too fast. Wait a few seconds.");
    }
    world.effort.noteRows(world.players.size);
    const team = teamOf(world, player);
    const found = world.players.values().filter((each) =>
      (teamOf(world, each) === team || isStaff(player)) && !isUnseenBy(player, each)
    )
      .map((each) => rowOf(world, each)).filter(testFor(world, search)).toArray();
    const players = found.slice(0, WHO_LIMITS.rows);
    world.send(player, SMSG_WHO, { listed: players.length, matching: found.length, players });
  });
}

function rowOf(world: World, player: Player): Row {
  const { id, name, race, class: classId } = player.session.character, guild = guildOf(world, id)?.name ?? "";
  return { name, guild, race, class: classId, level: levelOf(player), zone: zoneOf(world, player) };
}

function testFor({ content }: World, search: Search): (row: Row) => boolean {
  const name = search.name.toLowerCase(), guild = search.guild.toLowerCase();
  const words = search.words.filter(Boolean).map((word) => word.toLowerCase());
  const holds = (text: string, part: string): boolean => text.toLowerCase().includes(part);
  return (row) => {
    if (row.level < search.minLevel || row.level > search.maxLevel) return false;
    if (!(search.raceMask & 1 << row.race) || !(search.classMask & 1 << row.class)) return false;
    if (search.zones.length > 0 && !search.zones.includes(row.zone)) return false;
    if (!holds(row.name, name) || !holds(row.guild, guild)) return false;
    const texts = [row.name, row.guild, content.areas.get(row.zone)?.name ?? ""];
    return words.length === 0 || words.some((word) => texts.some((text) => holds(text, word)));
  };
}

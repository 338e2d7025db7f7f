import type { PresenceSource, Present } from "../../auth/portal/store/presence.ts";
import { guildOf } from "../../world/features/guilds/api.ts";
import type { Player } from "../../world/kernel/entity.ts";
import { levelOf } from "../../world/kernel/units.ts";
import type { World } from "../../world/kernel/world.ts";
import { guises } from "../../world/rules/game_masters.ts";
import { zoneOf } from "../../world/rules/places.ts";

/** What a world shows of itself on the portal: what `/who` would show a player, of both sides. */
export function presenceOf(world: World): Pick<PresenceSource, "zoneNames" | "players"> {
  const zones = world.content.areas.values().filter(({ parent }) => !parent);
  const zoneNames = Object.fromEntries(zones.map(({ id, name }) => [id, name]));
  const shown = (player: Player): Present => {
    const { id, name, race, class: classId } = player.session.character;
    const zone = zoneNames[zoneOf(world, player)] ?? "", guild = guildOf(world, id)?.name ?? "";
    return { id, name, race, class: classId, level: levelOf(player), zone, guild };
  };
  return {
    zoneNames,
    players: () => [...world.players.values().filter((player) => !guises.find(player)?.isUnseen).map(shown)],
  };
}

/** The emblem that a guild's tabards bear. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import * as m from "../../protocol/messages/guilds.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { findNpc } from "../creatures/api.ts";
import { describeGuild } from "./roster.ts";
import { amendGuild, guildOf, isGuildMaster, presentIn } from "./state.ts";

const PRICE = 100_000;
/** The client has fewer of each part. */
const MAX_CHOICE = 255;

export function tabards(world: World): void {
  world.handle(
    m.MSG_TABARDVENDOR_ACTIVATE_CLIENT,
    "any",
    (player, { designer }) => openDesigner(world, player, designer),
  );
  world.handle(m.MSG_SAVE_GUILD_EMBLEM_CLIENT, "any", (player, { designer, emblem }) => {
    const result = findNpc(world, player, designer, NpcFlag.TABARD_DESIGNER)
      ? redesign(world, player, emblem)
      : m.EmblemResult.NO_DESIGNER;
    world.send(player, m.MSG_SAVE_GUILD_EMBLEM_SERVER, { result });
  });
}

export function openDesigner(world: World, player: Player, designer: Guid): void {
  if (findNpc(world, player, designer, NpcFlag.TABARD_DESIGNER)) {
    world.send(player, m.MSG_TABARDVENDOR_ACTIVATE_SERVER, { designer });
  }
}

function redesign(world: World, player: Player, emblem: m.Emblem): number {
  const { id } = player.session.character, guild = guildOf(world, id);
  if (!guild) return m.EmblemResult.NOT_IN_GUILD;
  if (!isGuildMaster(world, id)) return m.EmblemResult.NOT_GUILD_MASTER;
  if (Object.values(emblem).some((choice) => choice > MAX_CHOICE)) return m.EmblemResult.INVALID_COLOURS;
  if (transfer(world, player, (plan) => plan.pay(PRICE))) return m.EmblemResult.NOT_ENOUGH_MONEY;
  const onlookers = new Set(presentIn(world, guild).flatMap((member) => [member, ...member.viewers]));
  describeGuild(world, amendGuild(world, guild, { emblem }), [...onlookers]);
  return m.EmblemResult.OK;
}

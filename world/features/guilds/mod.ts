/** Guilds. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { characterDeleted, entering, entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { addCommands } from "../gm/api.ts";
import { closeGossip, type Menu, menuOpening } from "../gossip/api.ts";
import { charters, showCharterOffer } from "./charters.ts";
import { GUILD_COMMANDS } from "./commands.ts";
import { forget, found, isNameFree, isUnattached, saveMember, showMembership } from "./membership.ts";
import { ranks } from "./ranks.ts";
import { recruiting } from "./recruiting.ts";
import { announce, answer, handleFor, isWithinRate } from "./requests.ts";
import { describeGuild, sendCensus, sendRoster } from "./roster.ts";
import { CHARTERS, guildOf, GUILDS, memberOf, MEMBERS, sightingOf } from "./state.ts";
import { openDesigner, tabards } from "./tabards.ts";
import { words } from "./words.ts";
import * as m from "../../protocol/messages/guilds.ts";

const SERVICES = [
  {
    flag: NpcFlag.GUILD_MASTER,
    service: GossipService.GUILD_MASTER,
    icon: GossipIcon.GUILD_MASTER,
    text: "I would like to found a guild.",
    open: showCharterOffer,
  },
  {
    flag: NpcFlag.TABARD_DESIGNER,
    service: GossipService.TABARD_DESIGNER,
    icon: GossipIcon.TABARD_DESIGNER,
    text: "Let me design an emblem for my guild.",
    open: openDesigner,
  },
] as const;

export function guilds(world: World): void {
  addCommands(world, GUILD_COMMANDS);
  const all = world.records.of(GUILDS);
  for (const part of [charters, recruiting, ranks, words, tabards]) part(world);

  forgetTheDeleted(world);
  world.on(characterDeleted, (id) => forget(world, id));
  world.on(entering.loaded, (player) => showMembership(world, player));
  world.on(entering.done, (player) => {
    const guild = guildOf(world, player.session.character.id);
    if (guild) world.send(player, m.SMSG_GUILD_EVENT, { event: m.GuildEvent.MOTD, words: [guild.motd] });
    notePresence(world, player, m.GuildEvent.SIGNED_ON);
  });
  world.on(entityLeaving, (entity) => {
    if (isPlayer(entity) && world.hasEntered(entity)) notePresence(world, entity, m.GuildEvent.SIGNED_OFF);
  });
  world.on(menuOpening, (menu) => offerServices(world, menu));

  world.handle(m.CMSG_GUILD_QUERY, "any", (player, { id }) => {
    const guild = all.get(id);
    if (guild) describeGuild(world, guild, [player]);
    else answer(world, player, m.GuildResult.NOT_IN_GUILD, "", m.GuildCommand.CREATE);
  });
  // A client asks for this by itself, in a guild or not.
  world.handle(m.CMSG_GUILD_ROSTER, "any", (player) => {
    const guild = guildOf(world, player.session.character.id);
    if (guild && isWithinRate(world, player)) sendRoster(world, guild, [player]);
  });
  handleFor(world, "member", m.CMSG_GUILD_INFO, ({ player, guild }) => sendCensus(world, guild, player));
  world.handle(m.CMSG_GUILD_CREATE, "any", (player, { name }) => {
    if (world.settings.charterSignatures > 0) {
      answer(world, player, m.GuildResult.NOT_ALLOWED, "", m.GuildCommand.CREATE);
    } else if (isUnattached(world, player) && isNameFree(world, player, name)) found(world, player, name, []);
  });
}

function forgetTheDeleted(world: World): void {
  const onCharters = [...world.records.of(CHARTERS).values()].flatMap((
    { owner, signers },
  ) => [{ id: owner }, ...signers]);
  for (const { id } of [...world.records.of(MEMBERS).values(), ...onCharters]) {
    if (!world.roster.get(id)) forget(world, id);
  }
}

function notePresence(world: World, player: Player, event: number): void {
  const { id, name } = player.session.character, guild = guildOf(world, id);
  if (!guild) return;
  saveMember(world, { ...memberOf(world, id)!, ...sightingOf(world, player) });
  announce(world, guild, event, [name], id);
}

function offerServices(world: World, { player, npc, options }: Menu): void {
  for (const { flag, open, ...option } of SERVICES) {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, flag)) continue;
    options.push({
      ...option,
      choose(): void {
        closeGossip(world, player);
        open(world, player, npc.guid);
      },
    });
  }
}

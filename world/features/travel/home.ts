/** The place to which a hearthstone leads, and innkeepers who change it. */
import { KnownSpell, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_BINDPOINTUPDATE } from "../../protocol/messages/entering.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import {
  CMSG_BINDER_ACTIVATE,
  SMSG_BINDER_CONFIRM,
  SMSG_PLAYERBOUND,
} from "../../protocol/messages/travel.ts";
import { type Home, homeOf, isInstance, placeOf, startOf } from "../../rules/places.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { findNpc } from "../creatures/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";

export const HOME: PartFormat<Home> = { name: "home", version: 1, shape: { area: Number, ...PLACE_SHAPE } };

export function homes(world: World): void {
  world.parts.add({
    ...HOME,
    load(player: Player, saved: Home | undefined): void {
      const { place, zone } = startOf(world, player);
      homeOf.set(player, saved ?? { ...place, area: zone });
    },
    save: (player) => homeOf.of(player),
  });
  world.on(entering.home, (player) => showHome(world, player));
  addEffectKinds(world, {
    [SpellEffectType.BIND]: (_, { caster, target }) => isPlayer(target) && bind(world, caster, target),
  });

  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.INNKEEPER)) return;
    options.push({
      service: GossipService.INNKEEPER,
      icon: GossipIcon.INNKEEPER,
      text: "I would like to call this inn my home.",
      choose(): void {
        closeGossip(world, player);
        world.send(player, SMSG_BINDER_CONFIRM, { innkeeper: npc.guid });
      },
    });
  });
  world.handle(CMSG_BINDER_ACTIVATE, "alive", (player, { innkeeper }) => {
    const caster = findNpc(world, player, innkeeper, NpcFlag.INNKEEPER);
    if (!caster || isInstance(world, player.map.id)) return;
    // The spell also replaces a lost hearthstone.
    const spell = world.content.spells.get(KnownSpell.BIND);
    if (spell) beginCast(world, { spell, caster, target: player, isTriggered: true });
    else bind(world, caster, player);
    closeGossip(world, player);
  });
}

function bind(world: World, binder: Unit, player: Player): void {
  const area = player.map.geography.areaAt(player);
  homeOf.set(player, { ...placeOf(player), area });
  showHome(world, player);
  world.send(player, SMSG_PLAYERBOUND, { binder: binder.guid, area });
}

function showHome(world: World, player: Player): void {
  const home = homeOf.of(player);
  world.send(player, SMSG_BINDPOINTUPDATE, { position: home, map: home.map, area: home.area });
}

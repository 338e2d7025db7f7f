/** What a dead creature leaves, and for whom. */
import { Component } from "../../kernel/component.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { LootMethod } from "../../protocol/messages/groups.ts";
import { CMSG_LOOT, LootFailure, LootType } from "../../protocol/messages/loot.ts";
import { idOf } from "../../rules/character_ids.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { creatureKilled, isWithinTouch, keepCorpse, type Kill } from "../creatures/api.ts";
import { takeLootTurn } from "../groups/api.ts";
import { questNeedsChanged } from "../quests/api.ts";
import { isEmpty, rollLoot } from "./contents.ts";
import { openShared, rollsBegan } from "./shared_loot.ts";
import { hasLootFor, rulesAmong, type Share, shareOut } from "./shares.ts";
import { closeLoot, lootAsked, refuseLoot } from "./window.ts";

const shareOf = new Component<Share>();

export function corpseLoot(world: World): void {
  world.on(creatureKilled, (kill) => leaveLoot(world, kill));
  world.on(rollsBegan, ({ share: { entity }, staysMs }) => keepCorpse(world, entity, staysMs));
  world.replication.personalise(
    UnitField.DYNAMIC_FLAGS,
    (flags, unit, viewer) => sparklesFor(world, viewer, unit) ? flags : flags & ~DynamicFlag.LOOTABLE,
  );
  // What a quest needs decides which corpses still hold something.
  world.on(questNeedsChanged, (player) => {
    for (const entity of player.inSight) {
      if (shareOf.find(entity)?.looters.has(idOf(player))) entity.fields.touch(UnitField.DYNAMIC_FLAGS);
    }
  });
  world.handle(CMSG_LOOT, "any", (player, { guid }) => {
    if (world.emit(lootAsked, { player, guid, isAnswered: false }).isAnswered) return;
    const corpse = world.findUnitInSight(player, guid);
    if (!corpse || !sparklesFor(world, player, corpse)) {
      closeLoot(world, player);
      return refuseLoot(world, player, guid, LootFailure.DID_NOT_KILL);
    }
    interruptCast(world, player);
    openShared(world, player, shareOf.of(corpse), {
      type: LootType.CORPSE,
      isInReach: () => !corpse.isGone && isWithinTouch(player, corpse),
    });
  });
}

function leaveLoot(world: World, { creature, template, player, group, sharers }: Kill): void {
  const looters = sharers.length > 0 ? sharers : [player], rules = rulesAmong(looters, group?.loot);
  const turn = group && rules.method !== LootMethod.FREE_FOR_ALL
    ? takeLootTurn(world, group, looters)
    : undefined;
  const held = rollLoot(world, looters, world.content.creatureLoot.get(template.lootId), template.lootMoney);
  shareOf.set(
    creature,
    shareOut(
      world,
      creature,
      held,
      { looters, rules, turn, isOfGroup: group !== undefined },
      () => showSparkle(creature),
    ),
  );
  showSparkle(creature);
}

function sparklesFor(world: World, player: Player, corpse: Entity): boolean {
  const share = shareOf.find(corpse);
  return share !== undefined && hasLootFor(world, share, player);
}

/** Everyone is told again whether the corpse sparkles. */
function showSparkle(corpse: Entity): void {
  corpse.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE, !isEmpty(shareOf.of(corpse).held));
  corpse.fields.touch(UnitField.DYNAMIC_FLAGS);
}

/** What a dead creature leaves, and for whom. */
import { Component } from "../../kernel/component.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { CMSG_LOOT, LootFailure, LootType } from "../../protocol/messages/loot.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { creatureKilled, isWithinTouch } from "../creatures/api.ts";
import { questNeedsChanged } from "../quests/api.ts";
import { dropsFor, isEmpty, rollLoot } from "./contents.ts";
import { closeLoot, openLoot, refuseLoot } from "./window.ts";

/** The owner is a guid, so that the loot is still the player's after a relog. */
const lootOf = new Component<Loot & { readonly owner: Guid }>();

export function corpseLoot(world: World): void {
  world.on(creatureKilled, ({ creature, template, player }) => {
    const rolled = rollLoot(
      world,
      player,
      world.content.creatureLoot.get(template.lootId),
      template.lootMoney,
    );
    setLoot(creature, player, rolled);
  });
  world.replication.personalise(
    UnitField.DYNAMIC_FLAGS,
    (flags, unit, viewer) => hasLootFor(world, viewer, unit) ? flags : flags & ~DynamicFlag.LOOTABLE,
  );
  // What a quest needs decides which corpses still hold something.
  world.on(questNeedsChanged, (player) => {
    for (const entity of player.inSight) {
      if (lootOf.find(entity)?.owner === player.guid) entity.fields.touch(UnitField.DYNAMIC_FLAGS);
    }
  });
  world.handle(CMSG_LOOT, "any", (player, { guid }) => {
    const corpse = world.findUnitInSight(player, guid);
    if (!corpse || !hasLootFor(world, player, corpse)) {
      closeLoot(world, player);
      return refuseLoot(world, player, guid, LootFailure.DID_NOT_KILL);
    }
    interruptCast(world, player);
    openLoot(world, player, {
      guid,
      type: LootType.CORPSE,
      isInReach: () => !corpse.isGone && isWithinTouch(player, corpse),
      held: () => lootOf.of(corpse),
      keep: (left) => setLoot(corpse, player, left),
    });
  });
}

function hasLootFor(world: World, player: Player, corpse: Entity): boolean {
  const held = lootOf.find(corpse);
  return held?.owner === player.guid && (held.money > 0 || dropsFor(world, player, held).length > 0);
}

/** Everyone is told again whether the corpse sparkles. */
function setLoot(corpse: Unit, owner: Player, held: Loot): void {
  lootOf.set(corpse, { ...held, owner: owner.guid });
  corpse.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE, !isEmpty(held));
  corpse.fields.touch(UnitField.DYNAMIC_FLAGS);
}

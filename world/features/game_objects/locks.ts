/** The spells that open locks, on game objects and on items. */
import { figureOf, KeyType, OPENING_EFFECTS } from "../../../data/client/game_objects.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { GameObjectFlag } from "../../protocol/messages/game_objects.ts";
import { findOwned, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { openItem } from "../loot/api.ts";
import { findObject, templateOfObject } from "./api.ts";
import { itemAimedAt, lockOpened, trialOf } from "./trials.ts";
import { isUsable, useObject } from "./using.ts";

export function locks(world: World): void {
  world.on(castConsidered, (asked) => asked.failure ??= checkOpening(world, asked.player, asked.cast));
  for (const type of OPENING_EFFECTS) effectKinds.of(world).set(type, open);
}

function open(world: World, cast: Cast): void {
  const { caster: player, objectTarget: object, itemTarget = NO_GUID } = cast;
  if (!isPlayer(player)) return;
  const trial = trialOf(world, player, cast), owner = cast.itemOwner ?? player;
  if (trial) world.emit(lockOpened, { player, cast, trial });
  if (object) return useObject(world, { player, object, template: templateOfObject(world, object)! });
  const position = findOwned(itemsOf.of(owner), itemTarget);
  if (position === undefined) return;
  transfer(world, owner, (plan) => plan.change(position, { isUnlocked: true }));
  if (owner === player) openItem(world, player, position);
}

function checkOpening(world: World, player: Player, cast: Cast): number | undefined {
  const { spell, objectTarget: object } = cast,
    effect = spell.effects.find(({ type }) => OPENING_EFFECTS.includes(type));
  if (!effect) return undefined;
  if (object) {
    if (!findObject(world, player, object.guid)) return CastFailure.BAD_TARGETS;
    const template = templateOfObject(world, object)!, lock = figureOf(template, "lock");
    if (object.fields.hasFlag(GameObjectField.FLAGS, GameObjectFlag.IN_USE)) return CastFailure.ALREADY_OPEN;
    return lock && isUsable(world, { player, object, template })
      ? checkLock(world, player, cast, effect, lock)
      : CastFailure.BAD_TARGETS;
  }
  const item = itemAimedAt(cast);
  if (!item) return CastFailure.BAD_TARGETS;
  const { lock } = templateOfItem(world, item);
  return !lock || item.isUnlocked ? CastFailure.ALREADY_OPEN : checkLock(world, player, cast, effect, lock);
}

function checkLock(
  world: World,
  player: Player,
  cast: Cast,
  effect: SpellEffect,
  lock: number,
): number | undefined {
  const keys = world.content.locks.get(lock)?.keys;
  if (
    keys?.length === 0 || keys?.some(({ type, index }) => type === KeyType.ITEM && index === cast.item?.entry)
  ) {
    return undefined;
  }
  const key = keys?.find(({ type, index }) => type === KeyType.KIND_OF_LOCK && index === effect.miscValue);
  if (!key) return CastFailure.BAD_TARGETS;
  const trial = trialOf(world, player, cast);
  if (trial && trial.strength < trial.required) return CastFailure.LOW_CASTLEVEL;
}

/** Spells that go on for as long as their caster keeps them up. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { MSG_CHANNEL_START, MSG_CHANNEL_UPDATE } from "../../protocol/messages/spells.ts";
import { removeAuras } from "../auras/auras.ts";
import { payUpkeep } from "./costs.ts";
import { type Cast, type Casting, casting, channelEnded } from "./state.ts";

export function startChannel(world: World, cast: Cast, fullMs: number): void {
  const { spell, caster, target } = cast;
  casting.set(caster, {
    cast,
    isChannel: true,
    fullMs,
    endsAt: world.now + fullMs,
    pushbacks: 0,
    timer: endAfter(world, caster, fullMs),
  });
  if (spell.powerPerSecond > 0) keepUp(world, cast);
  caster.fields.set(UnitField.CHANNEL_SPELL, spell.id);
  caster.fields.setGuid(UnitField.CHANNEL_TARGET, target === caster ? NO_GUID : target.guid);
  if (isPlayer(caster)) world.send(caster, MSG_CHANNEL_START, { spell: spell.id, durationMs: fullMs });
}

export function shortenChannel(world: World, current: Casting, ms: number): void {
  const { caster } = current.cast, remainingMs = Math.max(0, current.endsAt - ms - world.now);
  current.timer.cancel();
  current.endsAt = world.now + remainingMs;
  current.timer = endAfter(world, caster, remainingMs);
  if (isPlayer(caster) && remainingMs > 0) world.send(caster, MSG_CHANNEL_UPDATE, { remainingMs });
}

export function endChannel(world: World, caster: Unit): void {
  const current = casting.find(caster);
  if (!current?.isChannel) return;
  const { spell, target } = current.cast;
  current.timer.cancel();
  casting.set(caster, undefined);
  caster.fields.set(UnitField.CHANNEL_SPELL, 0);
  caster.fields.setGuid(UnitField.CHANNEL_TARGET, NO_GUID);
  if (isPlayer(caster)) world.send(caster, MSG_CHANNEL_UPDATE, { remainingMs: 0 });
  for (const unit of [caster, target]) {
    removeAuras(world, unit, (aura) => aura.spell === spell && aura.caster === caster);
  }
  world.emit(channelEnded, current.cast);
}

/** A tick that falls on the channel's last moment must come first. */
function endAfter(world: World, caster: Unit, ms: number): Timer {
  return world.after(ms + 1, caster, () => endChannel(world, caster));
}

/** It is paid for each second, and ends when it cannot be. */
function keepUp(world: World, cast: Cast): void {
  world.after(1000, cast.caster, () => {
    if (casting.find(cast.caster)?.cast !== cast) return;
    if (payUpkeep(cast)) keepUp(world, cast);
    else endChannel(world, cast.caster);
  });
}

/** Drowning, tiring in the open sea, and burning in lava. As in CMaNGOS, slime does no more than water. */
import { AuraInterrupt, AuraType } from "../../../data/client/spell_codes.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive, isGhost, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { Hazard, MirrorTimer } from "../../protocol/messages/travel.ts";
import { interruptAuras } from "../../rules/auras/auras.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { auraMultiplier, hasAura } from "../../rules/auras/state.ts";
import { playerMoved } from "../../rules/motion/orders.ts";
import { type Immersion, immersionOf } from "../../rules/surroundings.ts";
import { maxHealthOf } from "../../rules/vitals.ts";
import { sendToGraveyard } from "../death/api.ts";
import { Gauge } from "./gauges.ts";
import { suffer } from "./harm.ts";

interface Swimmer {
  readonly breath: Gauge;
  readonly strength: Gauge;
  readonly skin: Gauge;
  wasSwimming: boolean;
}

const CHECK_MS = 250;
const BREATH_MS = 60_000;
const STRENGTH_MS = 60_000;
const LAVA_GRACE_MS = 1000;
const LAVA_DAMAGE = [605, 610] as const;
/** Drowning and fatigue each take about this share of health at a pulse. */
const PULSE_SHARE = 0.2;

const swimmers = new Component<Swimmer>();
/** Those who have moved since the last check, or were in a liquid at it. */
const watched = new Resource(() => new Set<Player>());

export function liquids(world: World): void {
  addSummedKinds(world, [AuraType.WATER_BREATHING, AuraType.MOD_WATER_BREATHING]);
  world.on(entering.done, (player) => {
    swimmers.set(player, {
      breath: new Gauge(world, player, MirrorTimer.BREATH),
      strength: new Gauge(world, player, MirrorTimer.FATIGUE),
      skin: new Gauge(world, player),
      wasSwimming: false,
    });
    watched.of(world).add(player);
  });
  world.on(playerMoved, (player) => watched.of(world).add(player));
  world.every(CHECK_MS, undefined, () => {
    const players = watched.of(world);
    for (const player of players) {
      world.guard(player, () => {
        const immersion = world.isPlaced(player) ? immersionOf(player) : undefined;
        if (!immersion) players.delete(player);
        if (!player.isGone) soak(world, player, immersion);
      });
    }
  });
}

function soak(world: World, player: Player, immersion: Immersion | undefined): void {
  const swimmer = swimmers.of(player),
    { breath, strength, skin } = swimmer,
    isSwimming = immersion?.isSwimming ?? false;
  if (isSwimming !== swimmer.wasSwimming) {
    interruptAuras(world, player, isSwimming ? AuraInterrupt.ENTERING_WATER : AuraInterrupt.LEAVING_WATER);
  }
  swimmer.wasSwimming = isSwimming;

  if (!immersion || !(isAlive(player) || isGhost(player))) strength.reset();
  else if (strength.update(immersion.liquid.isDeep, STRENGTH_MS)) tire(world, player);
  if (!immersion || !isAlive(player)) return [breath, skin].forEach((gauge) => gauge.reset());

  const isChoking = immersion.isUnder && !hasAura(player, AuraType.WATER_BREATHING);
  if (
    breath.update(isChoking, Math.round(BREATH_MS * auraMultiplier(player, AuraType.MOD_WATER_BREATHING)))
  ) {
    suffer(world, player, Hazard.DROWNING, pulseOf(world, player));
  }
  if (skin.update(immersion.liquid.kind === "magma" && immersion.isTouching, LAVA_GRACE_MS)) {
    suffer(world, player, Hazard.LAVA, world.random.int(...LAVA_DAMAGE));
  }
}

function tire(world: World, player: Player): void {
  if (isGhost(player)) sendToGraveyard(world, player);
  else suffer(world, player, Hazard.FATIGUE, pulseOf(world, player));
}

function pulseOf(world: World, player: Player): number {
  return Math.floor(PULSE_SHARE * maxHealthOf(player)) + world.random.int(0, levelOf(player) - 1);
}

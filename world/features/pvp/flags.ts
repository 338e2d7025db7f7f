/** A player's PvP flag and contested flag, and the time for which each lingers. */
import { Component } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { isFlagged } from "../../rules/combat/pvp.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { minionsOf, roleOf } from "../../rules/ownership.ts";
import { Countdown } from "./countdown.ts";

const FLAG_MS = 300_000;
const CONTESTED_MS = 30_000;
const FIGHT_CHECK_MS = 500;
const FIGHT = "fight";

const countdowns = new Component<{ readonly flag: Countdown; readonly contested: Countdown }>();

/** For five minutes from now, or from when nothing holds the flag any more. */
export function raisePvpFlag(world: World, player: Player): void {
  showFlag(player, true);
  countdownsOf(world, player).flag.restart();
}

/** While any cause holds it, such as carrying a banner, the flag is up. Its five minutes start after the last. */
export function holdPvpFlag(world: World, player: Player, cause: string, isOn: boolean): void {
  if (isOn) raisePvpFlag(world, player);
  pausePvpTimer(world, player, cause, isOn);
}

/** It keeps a flag that is up from running out, and raises none. */
export function pausePvpTimer(world: World, player: Player, cause: string, isOn: boolean): void {
  if (isOn || countdowns.find(player)) countdownsOf(world, player).flag.hold(cause, isOn);
}

export function setWanted(world: World, player: Player, isOn: boolean): void {
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.WANTS_PVP, isOn);
  holdPvpFlag(world, player, "choice", isOn);
}

export function markContested(world: World, player: Player): void {
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.CONTESTED, true);
  countdownsOf(world, player).contested.restart();
}

export function clearContested(player: Player): void {
  countdowns.find(player)?.contested.finish();
}

export function isInPvpFight(player: Player): boolean {
  return countdowns.find(player)?.flag.isHeldBy(FIGHT) ?? false;
}

/** Neither flag runs out until the player has left combat, with whomever that is by then. */
export function joinPvpFight(world: World, player: Player): void {
  raisePvpFlag(world, player);
  if (isInPvpFight(player)) return;
  const hold = (isOn: boolean): void =>
    Object.values(countdownsOf(world, player)).forEach((countdown) => countdown.hold(FIGHT, isOn));
  hold(true);
  const watch = world.every(FIGHT_CHECK_MS, player, () => {
    if (isInCombat(player)) return;
    watch.cancel();
    hold(false);
  });
}

/** A companion is never flagged, and one that is charmed keeps its own flag for afterwards. */
export function matchMaster(minion: Unit): void {
  if (roleOf(minion) === "companion" || roleOf(minion) === "charmed") return;
  minion.fields.setFlag(UnitField.FLAGS, UnitFlag.PVP, isFlagged(minion));
}

function showFlag(player: Player, isOn: boolean): void {
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.PVP, isOn);
  minionsOf(player).forEach(matchMaster);
}

function countdownsOf(world: World, player: Player): ReturnType<typeof countdowns.of> {
  if (!countdowns.find(player)) {
    const pardon = (): void => player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.CONTESTED, false);
    countdowns.set(player, {
      flag: new Countdown(world, player, FLAG_MS, () => showFlag(player, false)),
      contested: new Countdown(world, player, CONTESTED_MS, pardon),
    });
  }
  return countdowns.of(player);
}

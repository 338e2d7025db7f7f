/** From lying dead, through being a ghost, back to life. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import type { Graveyard, Place } from "../../../data/content/players.ts";
import { distance } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, Layer, type Player } from "../../kernel/entity.ts";
import { isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { SMSG_CORPSE_RECLAIM_DELAY } from "../../protocol/messages/combat.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { setGait, setRooted, teleport } from "../../rules/motion/orders.ts";
import { placeOf, teamOf, zoneOf } from "../../rules/places.ts";
import { restoreVitals, setHealth } from "../../rules/vitals.ts";
import { placeCorpse } from "./corpse.ts";

export interface Remains {
  readonly place: Place;
  /** In milliseconds since 1970. */
  readonly reclaimableAt: number;
}

interface Afterlife {
  /** Each death moves this on; the further ahead it is, the longer a corpse cannot be reclaimed. */
  streakEndsAt: number;
  remains?: Remains;
  corpse?: Entity;
  autoRelease?: Timer;
}

export const afterlife = new Component<Afterlife>();

const AUTO_RELEASE_MS = 6 * 60_000;
const STREAK_STEP_MS = 5 * 60_000;
const RECLAIM_DELAYS_MS = [30_000, 60_000, 120_000];
const SHOWS_RELEASE_TIMER = 0x08;
const VISIBILITY_BYTE = 3;
const LOOKS_GHOSTLY = 0x01;
const REVIVED_SHARE = 0.5;

export function fallDead(world: World, player: Player): void {
  const state = afterlife.of(player), now = world.unixMs;
  const earlierDeaths = Math.max(0, Math.ceil((state.streakEndsAt - now) / STREAK_STEP_MS));
  state.streakEndsAt = now + Math.min(earlierDeaths + 1, RECLAIM_DELAYS_MS.length) * STREAK_STEP_MS;
  state.autoRelease = world.after(AUTO_RELEASE_MS, player, () => release(world, player));
  player.fields.setFlag(PlayerField.BYTES, SHOWS_RELEASE_TIMER, true);
  setRooted(world, player, "death", true);
}

export function release(world: World, player: Player): void {
  if (isGhost(player)) return;
  const state = afterlife.of(player), now = world.unixMs;
  const deaths = clamp(Math.ceil((state.streakEndsAt - now) / STREAK_STEP_MS), 1, RECLAIM_DELAYS_MS.length);
  state.autoRelease?.cancel();
  state.autoRelease = undefined;
  state.remains = { place: placeOf(player), reclaimableAt: now + RECLAIM_DELAYS_MS[deaths - 1] };
  player.fields.setFlag(PlayerField.BYTES, SHOWS_RELEASE_TIMER, false);
  setRooted(world, player, "death", false);
  setGhost(world, player, true);
  beginCorpseRun(world, player, state.remains);
  const graveyard = nearestGraveyard(world, player);
  if (graveyard) teleport(world, player, graveyard);
}

/** What a ghost needs once it is in the world, on release and at every login. */
export function beginCorpseRun(world: World, player: Player, { place, reclaimableAt }: Remains): void {
  afterlife.of(player).corpse = placeCorpse(world, player, place);
  setGait(world, player, "waterWalk", true);
  world.send(player, SMSG_CORPSE_RECLAIM_DELAY, { delayMs: Math.max(0, reclaimableAt - world.unixMs) });
}

export function resurrect(world: World, player: Player): void {
  const state = afterlife.of(player);
  if (state.corpse) world.remove(state.corpse);
  state.corpse = state.remains = undefined;
  setGhost(world, player, false);
  setGait(world, player, "waterWalk", false);
  restoreVitals(player, REVIVED_SHARE);
}

export function setGhost(world: World, player: Player, isOn: boolean): void {
  const spell = world.content.spells.get(KnownSpell.GHOST);
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.GHOST, isOn);
  player.fields.setFlag(UnitField.BYTES_1, LOOKS_GHOSTLY << 8 * VISIBILITY_BYTE, isOn);
  player.layers = isOn ? Layer.SPIRITS : Layer.LIVING;
  player.perceives = Layer.LIVING | player.layers;
  setHealth(player, 1);
  if (isOn && spell) addAura(world, player, { spell, caster: player });
  else removeAuras(world, player, (aura) => aura.spell === spell);
  if (world.isPlaced(player)) world.sight.reconsider(player);
}

/** On the player's map: the nearest of its zone's graveyards, or else the nearest of all. */
function nearestGraveyard(world: World, player: Player): Graveyard | undefined {
  const zone = zoneOf(world, player), own = teamOf(world, player);
  const onMap = world.content.graveyards.filter(({ map, team }) =>
    map === player.map.id && (team ?? own) === own
  )
    .sort((one, other) => distance(player, one) - distance(player, other));
  return onMap.find(({ zones }) => zones.includes(zone)) ?? onMap[0];
}

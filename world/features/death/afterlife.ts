/** From lying dead, through being a ghost, back to life. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import type { Place } from "../../../data/content/players.ts";
import { clamp } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, type GameMap, Layer, type Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { Considered, GameEvent } from "../../kernel/events.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";
import { isGhost, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, RaceId } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { SMSG_CORPSE_RECLAIM_DELAY } from "../../protocol/messages/combat.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { VISIBILITY_BYTE } from "../../rules/control/stealth.ts";
import { setGait, setRooted } from "../../rules/motion/orders.ts";
import { isBattleground, isInstance, placeOf } from "../../rules/places.ts";
import { restoreVitals, setHealth } from "../../rules/vitals.ts";
import { ownCopyOf } from "../instances/api.ts";
import { placeBones, placeCorpse } from "./corpse.ts";
import { sendToGraveyard } from "./graveyards.ts";

export interface Remains {
  readonly place: Place;
  /** In milliseconds since 1970. */
  readonly reclaimableAt: number;
}

export interface SavedDeath {
  readonly streakEndsAt: number;
  readonly remains?: Remains;
}

export const DEATH: PartFormat<SavedDeath> = {
  name: "death",
  version: 1,
  shape: { streakEndsAt: Number, "remains?": { place: PLACE_SHAPE, reclaimableAt: Number } },
};

export interface Vigour {
  readonly health: number;
  readonly mana: number;
}

interface Afterlife {
  /** From the tick's phase for deaths on, which comes a little after the last blow. */
  isDead: boolean;
  /** Each death moves this on; the further ahead it is, the longer a corpse cannot be reclaimed. */
  streakEndsAt: number;
  remains?: Remains;
  corpse?: Entity;
  autoRelease?: Timer;
  /** A resurrection that waits for an answer. One from a player leads to where that player stood. */
  offer?: {
    readonly caster: Guid;
    readonly leadsTo?: { readonly place: Place; readonly map: GameMap };
    readonly vigour: Vigour;
  };
}

export const afterlife = new Component<Afterlife>();

const AUTO_RELEASE_MS = 6 * 60_000;
const STREAK_STEP_MS = 5 * 60_000;
const RECLAIM_DELAYS_MS = [30_000, 60_000, 120_000];
const SHOWS_RELEASE_TIMER = 0x08;
const LOOKS_GHOSTLY = 0x01;
const REVIVED_SHARE = 0.5;
/** When a body can be reclaimed that has turned to bones. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export function fallDead(world: World, player: Player): void {
  const state = afterlife.of(player), now = world.unixMs;
  const earlierDeaths = Math.max(0, Math.ceil((state.streakEndsAt - now) / STREAK_STEP_MS));
  state.streakEndsAt = now + Math.min(earlierDeaths + 1, RECLAIM_DELAYS_MS.length) * STREAK_STEP_MS;
  state.isDead = true;
  setRooted(world, player, "death", true);
  if (isInstance(world, player.map.id)) return;
  state.autoRelease = world.after(AUTO_RELEASE_MS, player, () => release(world, player));
  player.fields.setFlag(PlayerField.BYTES, SHOWS_RELEASE_TIMER, true);
}

function getUp(world: World, player: Player): void {
  afterlife.of(player).autoRelease?.cancel();
  player.fields.setFlag(PlayerField.BYTES, SHOWS_RELEASE_TIMER, false);
  setRooted(world, player, "death", false);
}

export function release(world: World, player: Player): void {
  if (isGhost(player)) return;
  const state = afterlife.of(player), now = world.unixMs;
  const deaths = clamp(Math.ceil((state.streakEndsAt - now) / STREAK_STEP_MS), 1, RECLAIM_DELAYS_MS.length);
  state.isDead = true;
  state.remains = { place: placeOf(player), reclaimableAt: now + RECLAIM_DELAYS_MS[deaths - 1] };
  getUp(world, player);
  setGhost(world, player, true);
  beginCorpseRun(world, player, state.remains);
  sendToGraveyard(world, player);
}

/** What a ghost needs once it is in the world, on release and each time that it is shown itself. */
export function beginCorpseRun(world: World, player: Player, remains: Remains): void {
  const state = afterlife.of(player), { place, reclaimableAt } = remains;
  setGait(world, player, "waterWalk", true);
  if (reclaimableAt === NEVER) return;
  if (!state.corpse || state.corpse.isGone) state.corpse = placeCorpse(world, player, place);
  world.send(player, SMSG_CORPSE_RECLAIM_DELAY, { delayMs: reclaimDelayMs(world, remains) });
}

/** What is left of it. One that is longer than any delay began before the calendar was put back, and is over. */
export function reclaimDelayMs(world: World, { reclaimableAt }: Remains): number {
  if (reclaimableAt === NEVER) return Infinity;
  const ms = reclaimableAt - world.unixMs;
  return ms > RECLAIM_DELAYS_MS.at(-1)! ? 0 : Math.max(0, ms);
}

/** A body whose dungeon was not loaded has lain where nobody goes. */
export function bringBodyInto(world: World, ghost: Player, copy: GameMap): void {
  const state = afterlife.of(ghost), { remains, corpse } = state;
  if (remains?.place.map !== copy.id || remains.reclaimableAt === NEVER) return;
  if ((corpse?.map?.copy && !corpse.isGone) || ownCopyOf(world, ghost, copy.id) !== copy) return;
  if (corpse?.isGone === false) world.remove(corpse);
  state.corpse = placeCorpse(world, ghost, remains.place);
}

/** A ghost's body turns to bones, and can no longer be reclaimed. */
export function leaveBones(world: World, ghost: Player): Entity {
  const state = afterlife.of(ghost), { place } = state.remains!;
  if (state.corpse?.isGone === false) world.remove(state.corpse);
  state.remains = { place, reclaimableAt: NEVER };
  return placeBones(world, ghost, place);
}

export const resurrectionConsidered = new Considered();
export const resurrected = new GameEvent<Player>();

/** False where it is not dead yet, or must stay so. */
export function tryResurrecting(world: World, player: Player): boolean {
  if (!afterlife.of(player).isDead || resurrectionConsidered.isRefusedIn(world, player, {})) return false;
  resurrect(world, player);
  return true;
}

export function resurrect(world: World, player: Player): void {
  const state = afterlife.of(player);
  if (state.corpse?.isGone === false) world.remove(state.corpse);
  state.corpse = state.remains = state.offer = undefined;
  state.isDead = false;
  player.fields.set(PlayerField.SELF_RESURRECTION, 0);
  getUp(world, player);
  setGhost(world, player, false);
  setGait(world, player, "waterWalk", false);
  restoreVitals(player, isBattleground(world, player.map.id) ? 1 : REVIVED_SHARE);
  world.emit(resurrected, player);
}

export function setGhost(world: World, player: Player, isOn: boolean): void {
  const ids = raceOf(player) === RaceId.NIGHT_ELF ? [KnownSpell.GHOST, KnownSpell.WISP] : [KnownSpell.GHOST];
  const spells = ids.flatMap((id) => world.content.spells.get(id) ?? []);
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.GHOST, isOn);
  player.fields.setFlag(UnitField.BYTES_1, LOOKS_GHOSTLY << 8 * VISIBILITY_BYTE, isOn);
  player.layers = isOn ? Layer.SPIRITS : Layer.LIVING;
  player.perceives = Layer.LIVING | player.layers;
  setHealth(player, 1);
  if (isOn) spells.forEach((spell) => addAura(world, player, { spell, caster: player }));
  else removeAuras(world, player, ({ spell }) => spells.includes(spell));
  if (world.isPlaced(player)) world.sight.reconsider(player);
}

/** A zone that is fought over: what its players are shown, and the blessing of the side that is ahead. */
import { type Side, SIDE_TITLES } from "../../../data/client/sides.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_DEFENSE_MESSAGE } from "../../protocol/messages/pvp.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { sideOf, zoneOf } from "../../rules/places.ts";
import { sendWorldState, worldStatesAsked } from "../../rules/world_states.ts";
import { zoneEntered } from "../characters/api.ts";
import { playersInTheOpen } from "../pvp/api.ts";

export interface Front {
  readonly zone: number;
  /** Zones, such as its dungeons, where the blessing holds too. */
  readonly hinterland: readonly number[];
}

/** How things stand there. */
export interface Score {
  states(): ReadonlyMap<number, number>;
  blessingOf(side: Side): number | undefined;
}

/** Returns what is to be called whenever the score has changed. */
export function showScore(world: World, { zone, hinterland }: Front, score: Score): () => void {
  const present = new Map<Player, { readonly isInZone: boolean; blessing?: number }>();
  let shown = score.states();
  const bless = (player: Player, due: number | undefined): void => {
    const stay = present.get(player)!;
    if (stay.blessing !== due) removeAuras(world, player, ({ spell }) => spell.id === stay.blessing);
    if ((stay.blessing = due)) giveAura(world, player, due);
  };
  world.on(worldStatesAsked, (asked) => {
    if (asked.zone === zone) shown.forEach((value, state) => asked.states.set(state, value));
  });
  world.on(zoneEntered, (player) => {
    const here = zoneOf(world, player);
    if (here === zone || hinterland.includes(here)) {
      present.set(player, { ...present.get(player), isInZone: here === zone });
      bless(player, score.blessingOf(sideOf(world, player)));
    } else if (present.has(player)) {
      bless(player, undefined);
      present.delete(player);
    }
  });
  world.on(entityLeaving, (entity) => isPlayer(entity) && present.delete(entity));
  return () => {
    const before = shown, players = [...present.keys()];
    const watchers = players.filter((player) => present.get(player)!.isInZone && world.isPlaced(player));
    shown = score.states();
    shown.forEach((value, state) =>
      before.get(state) === value || sendWorldState(world, watchers, state, value)
    );
    for (const player of players) bless(player, score.blessingOf(sideOf(world, player)));
  };
}

/** It is never saved with the character, so nobody takes it away by logging out. */
export function giveAura(world: World, player: Player, id: number): void {
  const spell = world.content.spells.get(id);
  if (!spell) return world.countUnsupported(`spell ${id}, which is missing`);
  if (!aurasOn.of(player).some((aura) => aura.spell === spell)) {
    addAura(world, player, { spell, caster: player, isKept: false });
  }
}

/** Both sides hear it, in their defense channels. */
export function announce(world: World, { zone }: Front, text: string): void {
  world.sendToAll(playersInTheOpen(world), SMSG_DEFENSE_MESSAGE, { zone, text });
}

export function nameOfSide(side: Side): string {
  return `The ${SIDE_TITLES[side]}`;
}

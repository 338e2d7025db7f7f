/** Leaving beasts with a stable master. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  CMSG_BUY_STABLE_SLOT,
  CMSG_STABLE_PET,
  CMSG_STABLE_REVIVE_PET,
  CMSG_STABLE_SWAP_PET,
  CMSG_UNSTABLE_PET,
  MSG_LIST_STABLED_PETS_CLIENT,
  MSG_LIST_STABLED_PETS_SERVER,
  SMSG_STABLE_RESULT,
  StableResult,
  TameFailure,
} from "../../protocol/messages/pets.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { minionOf } from "../../rules/ownership.ts";
import { findNpc } from "../creatures/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { dismissPet, noteCondition } from "./body.ts";
import { refuseWith } from "./effects.ts";
import { callPet } from "./keeping.ts";
import { beastOf, calledPetIn, kennelOf } from "./kennel.ts";

const MAX_SLOTS = 2;

export function stables(world: World): void {
  /** `act` returns a `StableResult`. */
  function handle<T extends { npc: Guid }>(
    message: ClientMessage<T>,
    act: (player: Player, body: T) => number,
  ): void {
    world.handle(message, "any", (player, body) => {
      const master = findNpc(world, player, body.npc, NpcFlag.STABLE_MASTER);
      world.send(player, SMSG_STABLE_RESULT, { result: master ? act(player, body) : StableResult.REFUSED });
    });
  }
  handle(CMSG_STABLE_PET, (player) => stable(world, player));
  handle(CMSG_UNSTABLE_PET, (player, { petNumber }) => fetchPet(world, player, petNumber));
  handle(CMSG_STABLE_SWAP_PET, (player, { petNumber }) => fetchPet(world, player, petNumber));
  handle(CMSG_BUY_STABLE_SLOT, (player) => buySlot(world, player));
  // No stable master revives pets in this version of the game.
  world.handle(
    CMSG_STABLE_REVIVE_PET,
    "any",
    (player) => world.send(player, SMSG_STABLE_RESULT, { result: StableResult.REFUSED }),
  );
  world.handle(MSG_LIST_STABLED_PETS_CLIENT, "any", (player, { npc }) => {
    if (findNpc(world, player, npc, NpcFlag.STABLE_MASTER)) showStable(world, player, npc);
  });
  world.on(menuOpening, ({ player, npc, options }) => {
    if (
      !npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.STABLE_MASTER) || classOf(player) !== ClassId.HUNTER
    ) return;
    options.push({
      service: GossipService.STABLE,
      icon: GossipIcon.CHAT,
      text: "Show me the stable.",
      choose: () => showStable(world, player, npc.guid),
    });
  });
}

function showStable(world: World, player: Player, npc: Guid): void {
  const { pets, stableSlots } = kennelOf.of(player);
  const listed = pets.filter(({ kind }) => kind === "beast").sort((one, other) => one.stall - other.stall)
    .map(({ number, entry, level, name, loyalty, stall }) => ({
      petNumber: number,
      entry,
      level,
      name,
      loyalty: loyalty.level,
      slot: stall + 1,
    }));
  world.send(player, MSG_LIST_STABLED_PETS_SERVER, {
    npc,
    stable: { slotsBought: stableSlots, pets: listed },
  });
}

function stable(world: World, player: Player): number {
  const { pets, stableSlots } = kennelOf.of(player);
  const stall = Array.from({ length: stableSlots }, (_, index) => index + 1).find((each) =>
    pets.every((pet) => pet.stall !== each)
  );
  return stall && beastOf(player) && handIn(world, player, stall)
    ? StableResult.STABLED
    : StableResult.REFUSED;
}

/** The beast that the player has takes the place of the one that it fetches. */
function fetchPet(world: World, player: Player, number: number): number {
  const kennel = kennelOf.of(player);
  const pet = kennel.pets.find((each) => each.number === number && each.stall > 0);
  const hasOther = calledPetIn(kennel)?.kind === "demon" || minionOf(player, "charmed");
  if (hasOther) refuseWith(world, player, TameFailure.ANOTHER_SUMMON_ACTIVE);
  if (!pet || hasOther || !handIn(world, player, pet.stall)) return StableResult.REFUSED;
  pet.stall = 0;
  callPet(world, player, pet);
  return StableResult.UNSTABLED;
}

/** False where the player's beast is dead, which no stable takes. */
function handIn(world: World, player: Player, stall: number): boolean {
  noteCondition(world, player);
  const beast = beastOf(player);
  if (!beast) return true;
  if (beast.health === 0) {
    refuseWith(world, player, TameFailure.PET_DEAD);
    return false;
  }
  dismissPet(world, player);
  beast.stall = stall;
  return true;
}

function buySlot(world: World, player: Player): number {
  const kennel = kennelOf.of(player);
  const price = world.content.stablePrices.get(kennel.stableSlots + 1)?.price;
  if (price === undefined || kennel.stableSlots >= MAX_SLOTS) return StableResult.REFUSED;
  if (transfer(world, player, (plan) => plan.pay(price))) return StableResult.NOT_ENOUGH_MONEY;
  kennel.stableSlots++;
  return StableResult.SLOT_BOUGHT;
}

/** Pets. Tame, call, summon, teach and revive one with `castSpell`; `state.self.pet` shows it. Without one, these fail with `no_pet`. */
import type { ActionArguments, ActionName } from "../../contract/actions.ts";
import type { PetStance, PetView, StabledPet } from "../../contract/pets.ts";
import type { Game } from "../game.ts";
import { ignoredBy, itemFor, pick, spellLabel, type Target, unitFor, unitInReach } from "../names.ts";
import { type Failure, failure, type Outcome, Refused } from "../outcome.ts";
import { type CastResult, castVerdict, ignored, inWords } from "../receipts.ts";

const LONGEST_WALK_MS = 120_000;
const ARRIVED_YARDS = 2;

/** Sends your pet against an enemy. Fails with `cant_attack_target` or `pet_dead`. */
export async function petAttack(game: Game, target: Target): Promise<Outcome<"attacking">> {
  const { guid: targetGuid } = unitFor(game, target, (unit) => unit.attackable);
  return await order(game, "pet_command", { command: "attack", targetGuid }) ??
    { ok: true, status: "attacking" };
}

/** `follow` calls it off and back. `dismiss` sends a demon away or ends a charm; a hunter has a spell for that. */
export async function petCommand(
  game: Game,
  command: "follow" | "stay" | "dismiss",
): Promise<Outcome<"obeyed">> {
  if (command === "dismiss" && petOf(game).beast) {
    return failure("needs_spell", "A hunter dismisses a beast with a spell.");
  }
  return await order(game, "pet_command", { command }) ?? { ok: true, status: "obeyed" };
}

/** A passive pet attacks only when told, a defensive one joins your fights, and an aggressive one picks its own. */
export async function setPetStance(game: Game, stance: PetStance): Promise<Outcome<"set">> {
  return await order(game, "pet_stance", { stance }) ?? { ok: true, status: "set" };
}

/** Has your pet cast a spell, closing in first if it must. Fails with the game's reason, as `castSpell` does. */
export async function petCast(
  game: Game,
  spell: number | string,
  target?: Target,
): Promise<Outcome<"ordered">> {
  const { spellId } = petSpell(game, spell);
  const targetGuid = target === undefined
    ? game.state.self.targetGuid
    : unitFor(game, target, (unit) => unit.alive).guid;
  return await order(game, "pet_cast", { spellId, targetGuid }) ?? { ok: true, status: "ordered" };
}

/** Whether your pet casts the spell by itself. Fails with `never_automatic`. */
export async function setPetAutocast(
  game: Game,
  spell: number | string,
  on: boolean,
): Promise<Outcome<"set">> {
  const { spellId, autocast } = petSpell(game, spell);
  if (autocast === undefined) return failure("never_automatic", "A pet does not cast that by itself.");
  return await order(game, "pet_autocast", { spellId, on }) ?? { ok: true, status: "set" };
}

/** Feeds your beast one of an item, which it eats for a while. Fails with `wrong_pet_food` or `food_lowlevel`. */
export async function feedPet(game: Game, food: Target): Promise<CastResult> {
  const [{ guid: itemGuid }] = itemFor<[]>(game, [food]);
  await game.waitOutGlobalCooldown();
  const sent = await game.act("pet_feed", { itemGuid });
  return await castVerdict(game, game.heardAfter(sent), sent.spellId);
}

/** Names your beast, once, with 2 to 12 letters. Fails with `not_renamable` or `bad_name`. */
export async function renamePet(game: Game, name: string): Promise<Outcome<"renamed">> {
  if (!petOf(game).beast?.renamable) {
    return failure("not_renamable", "Only a hunter's beast can be named, and only once.");
  }
  const refusal = await order(game, "pet_rename", { name });
  await game.sync();
  return refusal ?? { ok: true, status: "renamed" };
}

/** Gives up your beast for good. */
export async function abandonPet(game: Game): Promise<Outcome<"abandoned">> {
  return await order(game, "pet_abandon", {}) ?? { ok: true, status: "abandoned" };
}

/** Pays a pet trainer's fee to have your beast forget its spells. Choose that in its menu first. Fails with `not_reset`. */
export async function resetPetTraining(game: Game): Promise<Outcome<"reset">> {
  const before = game.state.money;
  await order(game, "pet_unlearn", {});
  if (await game.answer(() => game.state.money < before)) return { ok: true, status: "reset" };
  return failure("not_reset", "Ask a pet trainer first, stay beside it, and have the fee.");
}

/** Runs what you possess to a point, and waits. Fails with `not_possessed` or `stopped`. */
export async function movePossessed(
  game: Game,
  to: { readonly x: number; readonly y: number },
): Promise<Outcome<"arrived">> {
  const { guid, possessed } = petOf(game);
  if (!possessed) return failure("not_possessed", "Only a unit that you possess can be moved.");
  await game.settle("possessed_move_to", { x: to.x, y: to.y });
  await game.until(() => !game.state.unit(guid)?.moving, LONGEST_WALK_MS);
  await game.sync();
  const unit = game.state.unit(guid);
  const isThere = unit && Math.hypot(unit.x - to.x, unit.y - to.y) <= ARRIVED_YARDS;
  return isThere ? { ok: true, status: "arrived" } : failure("stopped", "It was stopped on its way.");
}

/** Your beasts, and how many `slots` you have bought. Stand beside a stable master. Fails with `not_a_stable_master`. */
export async function stableList(
  game: Game,
  master: Target,
): Promise<Outcome<"listed", { slots: number; pets: StabledPet[] }>> {
  const unit = unitInReach(game, master);
  const list = await game.ask(
    "stable_list",
    { guid: unit.guid },
    (heard) => heard.first("MSG_LIST_STABLED_PETS"),
  );
  if (list) return { ok: true, status: "listed", slots: list.slots, pets: list.pets };
  return ignoredBy(game, unit, failure("not_a_stable_master", `${unit.name} keeps no stable.`));
}

/** Buys room for one more beast, up to two. Fails with `not_enough_money` or `refused`. */
export async function buyStableSlot(game: Game, master: Target): Promise<Outcome<"slot_bought">> {
  return await atStable(game, "buy_stable_slot", { guid: unitInReach(game, master).guid }, "slot_bought");
}

/** Leaves your beast in a free slot. Fails with `refused` or `pet_dead`. */
export async function stablePet(game: Game, master: Target): Promise<Outcome<"stabled">> {
  return await atStable(game, "stable_pet", { guid: unitInReach(game, master).guid }, "stabled");
}

/** Fetches a beast by its name or number, and leaves the one that you have in its place. Fails with `not_stabled`. */
export async function unstablePet(
  game: Game,
  master: Target,
  pet: number | string,
): Promise<Outcome<"unstabled">> {
  const list = await stableList(game, master);
  if (!list.ok) return list;
  const { petNumber } = pick(
    list.pets.filter(({ stabled }) => stabled),
    pet,
    ({ petNumber, name }) => ({ id: petNumber, name }),
    {
      status: "not_stabled",
      among: "your stabled beasts",
    },
  );
  return await atStable(
    game,
    "unstable_pet",
    { guid: unitInReach(game, master).guid, petNumber },
    "unstabled",
  );
}

function petOf({ state }: Game): PetView {
  if (!state.self.pet) throw new Refused("no_pet", "You have no pet with you.");
  return state.self.pet;
}

function petSpell(game: Game, spell: number | string): PetView["spells"][number] {
  return pick(petOf(game).spells, spell, spellLabel, {
    status: "not_known",
    among: "your pet's spells",
  });
}

/** The server answers only to refuse. */
async function order<Name extends ActionName>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
): Promise<Failure | undefined> {
  petOf(game);
  const heard = await game.settle(action, args);
  if (heard.first("SMSG_PET_NAME_INVALID")) {
    return failure("bad_name", "A name is 2 to 12 letters of one script.");
  }
  const refusal = heard.first("SMSG_PET_ACTION_FEEDBACK") ?? heard.first("SMSG_PET_CAST_FAILED");
  return refusal && failure(refusal.reason, inWords(refusal.reason));
}

async function atStable<Name extends ActionName, Status extends string>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
  status: Status,
): Promise<Outcome<Status>> {
  const heard = game.heardAfter(await game.act(action, args));
  const answer = await game.answer(() => heard.first("SMSG_STABLE_RESULT"));
  if (!answer) return ignored(game);
  await game.sync();
  if (answer.reason === status) return { ok: true, status };
  const { reason } = heard.first("SMSG_PET_TAME_FAILURE") ?? answer;
  return failure(
    reason,
    reason === "refused" ? "The stable master refuses. See sdk.stableList for your slots." : inWords(reason),
  );
}

/** The pet bar, pets' names and stables. */
import { Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { CastFailure } from "../../../world/protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { HighGuid, highOf, NO_GUID } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { PetStance, PetView } from "../../contract/pets.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { reasonFor } from "../reasons.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { aimAt } from "./spells.ts";

type Bar = NonNullable<BodyOf<typeof m.SMSG_PET_SPELLS>["bar"]>;

/** Each in the order of its numbers. */
const STANCES: readonly PetStance[] = ["passive", "defensive", "aggressive"];
const COMMANDS = ["stay", "follow", "attack", "dismiss"] as const;
const MOODS = ["unhappy", "content", "happy"] as const;
const FOODS = ["meat", "fish", "cheese", "bread", "fungus", "fruit", "raw meat", "raw fish"];
const SLOT_WITH_OWNER = 1;

export function pets(
  game: Game,
  mover: Mover,
): Actions<
  | "pet_command"
  | "pet_stance"
  | "pet_cast"
  | "pet_autocast"
  | "pet_feed"
  | "pet_rename"
  | "pet_abandon"
  | "pet_unlearn"
  | "stable_list"
  | "stable_pet"
  | "unstable_pet"
  | "buy_stable_slot"
> {
  let pet = NO_GUID;
  let bar: Bar | undefined;
  game.track(m.SMSG_PET_SPELLS, (shown) => ({ pet, bar } = shown));
  game.track(m.SMSG_PET_MODE, ({ stance, command }) => bar &&= { ...bar, stance, command });
  for (const update of [m.SMSG_UPDATE_OBJECT, m.SMSG_COMPRESSED_UPDATE_OBJECT]) {
    game.on(update, ({ blocks }) => bar && blocks.some(({ guid }) => guid === pet) && game.touchSelf());
  }
  game.selfDetails.push(() => {
    const unit = game.objects.get(pet);
    return { pet: unit && bar && describePet(game, unit, bar) };
  });
  petNames(game);
  relayAnswers(game);

  const press = (kind: number, action: number, target?: string): void =>
    game.send(m.CMSG_PET_ACTION, { pet, button: { kind, action }, target: BigInt(target ?? 0) });
  return {
    pet_command: ({ command, targetGuid }) =>
      press(m.PetButtonKind.COMMAND, COMMANDS.indexOf(command), targetGuid),
    pet_stance: ({ stance }) => press(m.PetButtonKind.STANCE, STANCES.indexOf(stance)),
    pet_cast: ({ spellId, targetGuid }) => press(m.PetButtonKind.PLAIN_SPELL, spellId, targetGuid),
    pet_autocast: ({ spellId, on }) =>
      game.send(m.CMSG_PET_SPELL_AUTOCAST, { pet, spell: spellId, isOn: on }),
    pet_feed({ itemGuid }): { spellId: number } {
      const feeds = (id: number): boolean | undefined =>
        game.tables.spells.get(id)?.effects.some(({ type }) => type === SpellEffectType.FEED_PET);
      const spellId = game.knownSpells.values().find(feeds) ?? 0;
      game.send(m.CMSG_CAST_SPELL, { spell: spellId, targets: aimAt(mover, itemGuid) });
      return { spellId };
    },
    pet_rename: ({ name }) => game.send(m.CMSG_PET_RENAME, { pet, name }),
    pet_abandon: () => game.send(m.CMSG_PET_ABANDON, { pet }),
    pet_unlearn: () => game.send(m.CMSG_PET_UNLEARN, { pet }),
    stable_list: ({ guid }) => game.send(m.MSG_LIST_STABLED_PETS_CLIENT, { npc: BigInt(guid) }),
    stable_pet: ({ guid }) => game.send(m.CMSG_STABLE_PET, { npc: BigInt(guid) }),
    unstable_pet: ({ guid, petNumber }) => game.send(m.CMSG_UNSTABLE_PET, { npc: BigInt(guid), petNumber }),
    buy_stable_slot: ({ guid }) => game.send(m.CMSG_BUY_STABLE_SLOT, { npc: BigInt(guid) }),
  };
}

function describePet(game: Game, unit: SeenObject, { stance, command, spells }: Bar): PetView {
  return {
    guid: String(unit.guid),
    stance: STANCES[stance],
    staying: command === m.PetCommand.STAY,
    possessed: unit.hasFlag(UnitField.FLAGS, UnitFlag.POSSESSED),
    spells: spells.map(({ kind, action }) => ({
      spellId: action,
      name: game.tables.spells.get(action)?.name,
      autocast: kind === m.PetButtonKind.PLAIN_SPELL ? undefined : kind === m.PetButtonKind.AUTOCAST_ON,
    })),
    beast: unit.hasFlag(UnitField.FLAGS, UnitFlag.PET_ABANDONABLE) ? describeBeast(game, unit) : undefined,
  };
}

function describeBeast({ tables, templates }: Game, unit: SeenObject): PetView["beast"] {
  const { fields } = unit;
  const points = fields[UnitField.TRAINING_POINTS] | 0;
  const diet = tables.creatureFamilies.get(templates.creatures.get(unit.entry)?.family ?? 0)?.foodMask ?? 0;
  return {
    mood: MOODS[Math.floor(fields[UnitField.POWER + Power.HAPPINESS] / m.HAPPINESS_PER_MOOD)] ?? "happy",
    loyalty: unit.byte(UnitField.BYTES_1, 1),
    trainingPoints: points < 0 ? ~points : -points,
    xp: fields[UnitField.PET_XP],
    nextLevelXp: fields[UnitField.PET_NEXT_LEVEL_XP],
    diet: FOODS.filter((_, bit) => diet & 1 << bit),
    renamable: unit.hasFlag(UnitField.FLAGS, UnitFlag.PET_RENAMABLE),
  };
}

/** A name is asked for when its pet is first described, and again when the pet's fields say that it has changed. */
function petNames(game: Game): void {
  const known = new WeakMap<SeenObject, { namedAt: number; name?: string }>();
  game.unitDetails.push((unit) => {
    const petNumber = unit.fields[UnitField.PET_NUMBER];
    const namedAt = unit.fields[UnitField.PET_NAMED_AT];
    if (petNumber === 0 || highOf(unit.guid) !== HighGuid.PET) return {};
    if (known.get(unit)?.namedAt !== namedAt) {
      known.set(unit, { ...known.get(unit), namedAt });
      game.send(m.CMSG_PET_NAME_QUERY, { petNumber, guid: unit.guid });
    }
    const { name } = known.get(unit)!;
    return name ? { name } : {};
  });
  game.on(m.SMSG_PET_NAME_QUERY_RESPONSE, ({ petNumber, name }) => {
    for (const unit of game.objects.values()) {
      const asked = known.get(unit);
      if (!asked || unit.fields[UnitField.PET_NUMBER] !== petNumber) continue;
      asked.name = name;
      game.feed.touch(unit.guid);
    }
  });
}

function relayAnswers(game: Game): void {
  game.relay("SMSG_PET_TAME_FAILURE", ({ reason }) => ({ reason: reasonFor(m.TameFailure, reason) }));
  game.relay("SMSG_PET_ACTION_FEEDBACK", ({ reason }) => ({ reason: reasonFor(m.PetFeedback, reason) }));
  game.relay(
    "SMSG_PET_CAST_FAILED",
    ({ spell, reason }) => ({ spellId: spell, reason: reasonFor(CastFailure, reason) }),
  );
  game.relay("SMSG_PET_NAME_INVALID", () => ({}));
  game.relay("SMSG_PET_BROKEN", () => ({}));
  game.relay("SMSG_PET_UNLEARN_CONFIRM", ({ cost }) => ({ cost }));
  game.relay("SMSG_STABLE_RESULT", ({ result }) => ({ reason: reasonFor(m.StableResult, result) }));
  game.on(m.MSG_LIST_STABLED_PETS_SERVER, ({ npc, stable }) => {
    const listed = stable.pets.map(({ petNumber, name, level, loyalty, slot }) => ({
      petNumber,
      name,
      level,
      loyalty,
      stabled: slot !== SLOT_WITH_OWNER,
    }));
    game.feed.emit(
      "MSG_LIST_STABLED_PETS",
      () => ({ guid: String(npc), slots: stable.slotsBought, pets: listed }),
    );
  });
}

/** A wild beast becoming a hunter's. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { TAMEABLE } from "../../../data/content/pets.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { classOf, isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { TameFailure } from "../../protocol/messages/pets.ts";
import { minionOf, ownerOf } from "../../rules/ownership.ts";
import type { Cast, Hit } from "../../rules/spells/state.ts";
import { healthOf, maxHealthOf, setHealth } from "../../rules/vitals.ts";
import { templateOf } from "../creatures/api.ts";
import { withdraw } from "../spawns/api.ts";
import { addPetEffects, refuseWith } from "./effects.ts";
import { callPet } from "./keeping.ts";
import { beastOf, kennelOf } from "./kennel.ts";
import { experienceForLoyalty } from "./loyalty.ts";
import { newPet } from "./summoning.ts";
import { learnFirstSpells } from "./training.ts";

const FIRST_HAPPINESS = 166_500;
const FIRST_LOYALTY_POINTS = 1000;

export function taming(world: World): void {
  addPetEffects(world, {
    [SpellEffectType.TAMECREATURE]: {
      check(owner: Player, { target }: Cast): number | undefined {
        const reason = obstacleTo(owner, target);
        return reason === undefined ? undefined : refuseWith(world, owner, reason);
      },
      take: (owner, hit) => obstacleTo(owner, hit.target) === undefined && tame(world, owner, hit),
    },
  });
}

/** A `TameFailure`. */
function obstacleTo(hunter: Player, beast: Unit): number | undefined {
  const template = templateOf(beast);
  if (!template || !isAlive(beast)) return TameFailure.INVALID_CREATURE;
  if (classOf(hunter) !== ClassId.HUNTER) return TameFailure.CANNOT_TAME;
  if (ownerOf(beast)) return TameFailure.ALREADY_OWNED;
  if (levelOf(beast) > levelOf(hunter)) return TameFailure.TOO_HIGH_LEVEL;
  const { type, family, typeFlags = 0 } = template;
  if (type !== CreatureType.BEAST || family === 0 || !(typeFlags & TAMEABLE)) return TameFailure.NOT_TAMEABLE;
  if (kennelOf.of(hunter).called !== undefined || minionOf(hunter, "charmed")) {
    return TameFailure.ANOTHER_SUMMON_ACTIVE;
  }
  // One that is dismissed or dead would be lost.
  return beastOf(hunter) ? TameFailure.TOO_MANY : undefined;
}

function tame(world: World, owner: Player, { spell, target: wild }: Hit): void {
  const { entry, family, name } = templateOf(wild)!;
  const pet = newPet(world, {
    kind: "beast",
    entry,
    displayId: wild.fields.get(UnitField.NATIVE_DISPLAY_ID),
    name: world.content.creatureFamilies.get(family)?.name || name,
    level: levelOf(wild),
    summonedBy: spell.id,
  });
  pet.happiness = FIRST_HAPPINESS;
  pet.loyalty.points = FIRST_LOYALTY_POINTS;
  pet.loyalty.experienceToGo = experienceForLoyalty(world.content, owner);
  learnFirstSpells(world, owner, pet);
  kennelOf.of(owner).pets.push(pet);
  withdraw(world, wild);
  const unit = callPet(world, owner, pet, wild)?.unit;
  if (unit) setHealth(unit, Math.ceil(maxHealthOf(unit) * healthOf(wild) / maxHealthOf(wild)));
}

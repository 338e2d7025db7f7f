import { despawn, isCreature, setRoutine } from "../../features/creatures/api.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { casting } from "../../rules/spells/state.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  endCooldowns,
  Family,
  follow,
  react,
  withId,
} from "./kit.ts";

const TAMING = 13481;
const PET_CLEANSING = 24406;
const READINESS = 23989;
const WYVERN_POISONS: ByRank = { 19386: 24131, 24132: 24134, 24133: 24135 };
const AT_HEEL = { angle: Math.PI / 2, yards: 1 };

export function hunter(world: World): void {
  bindByName(world, {
    spell_tame_beast_channel: {
      check: ({ caster, target }) => levelOf(target) > levelOf(caster) ? CastFailure.HIGHLEVEL : undefined,
    },
    // The channel's last tick casts it.
    spell_tame_beast_dummy: {
      onCast: ({ caster }) => {
        const target = casting.find(caster)?.cast.target;
        if (isCreature(target)) follow(world, { caster, target }, TAMING);
      },
    },
    spell_taming_pet_rod: {
      onApply: ({ bearer, caster }) => {
        if (isCreature(bearer)) setRoutine(world, bearer, { kind: "follow", leader: caster, ...AT_HEEL });
      },
      onRemove: ({ bearer, endsAt }) => {
        if (isCreature(bearer) && world.now >= endsAt) despawn(world, bearer);
      },
    },
    spell_improved_mend_pet: {
      mayProc: (aura) => world.random.chance(amountOf(aura)),
      onProc: (aura, pet) => react(world, aura, pet, PET_CLEANSING),
    },
  });
  bindWhere(world, among(WYVERN_POISONS), {
    onRemove: ({ spell, caster, bearer }) =>
      follow(world, { caster, target: bearer }, WYVERN_POISONS[spell.id]),
  });
  bindWhere(world, withId(READINESS), {
    onCast: ({ caster, spell: own }) =>
      endCooldowns(world, caster, (spell) => spell.family === Family.HUNTER && spell !== own),
  });
}

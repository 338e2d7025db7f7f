/** What the game has code for, read from the tables that its features fill. */
import { AuraType, SpellEffectType } from "../data/client/spell_codes.ts";
import { ConditionType } from "../data/content/conditions.ts";
import { scriptCommands } from "../world/features/db_scripts/api.ts";
import { aiActions } from "../world/features/event_ai/api.ts";
import { Do, On } from "../world/features/event_ai/codes.ts";
import { Command } from "../world/features/db_scripts/cue.ts";
import { Resource } from "../world/kernel/component.ts";
import { World } from "../world/kernel/world.ts";
import { LOBBY_OPCODES } from "../world/net/connection.ts";
import { Opcode } from "../world/protocol/opcodes.ts";
import { auraKinds } from "../world/rules/auras/kinds.ts";
import { conditionKinds, sceneConditionKinds } from "../world/rules/conditions.ts";
import { MARKER_EFFECTS } from "../world/rules/effects/tactics.ts";
import { effectKinds } from "../world/rules/spells/effects.ts";

export interface Covered {
  readonly names: Readonly<Record<string, number>>;
  readonly ids: readonly number[];
  /** How many CMaNGOS Classic has code for. */
  readonly inCmangos: number;
}

export type Kind =
  | "Client messages"
  | "Spell effects"
  | "Aura types"
  | "EventAI events"
  | "EventAI actions"
  | "Script commands"
  | "Conditions";

const { NOT, AND, OR } = ConditionType;

export function coverageOf(world: World): Record<Kind, Covered> {
  const covered = (names: Covered["names"], inCmangos: number, ids: readonly number[]): Covered => ({
    names,
    inCmangos,
    ids,
  });
  const keys = (table: Resource<Map<number, unknown>>): number[] => [...table.of(world).keys()];
  const { APPLY_AURA, APPLY_AREA_AURA_PARTY, APPLY_AREA_AURA_PET } = SpellEffectType;
  return {
    "Client messages": covered(Opcode, 298, [...LOBBY_OPCODES, ...world.handlers.opcodes]),
    "Spell effects": covered(
      SpellEffectType,
      108,
      [...new Set([APPLY_AURA, APPLY_AREA_AURA_PARTY, APPLY_AREA_AURA_PET, ...keys(effectKinds)])].filter((
        type,
      ) => !MARKER_EFFECTS.includes(type)),
    ),
    "Aura types": covered(AuraType, 175, keys(auraKinds)),
    "EventAI events": covered(On, 43, Object.values(On)),
    "EventAI actions": covered(Do, 66, keys(aiActions)),
    "Script commands": covered(Command, 58, keys(scriptCommands)),
    "Conditions": covered(ConditionType, 37, [
      NOT,
      AND,
      OR,
      ...keys(conditionKinds),
      ...keys(sceneConditionKinds),
    ]),
  };
}

/** The bosses that content asks about, through a map's variables: a pack may not come back once its boss is dead. */
import type { DungeonEncounter } from "../../../data/content/character_tables.ts";
import type { GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { mapVariable, setMapVariable } from "../../rules/map_variables.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { isCreature } from "../creatures/api.ts";
import { encounterKey, progressChanged, progressOf, setProgress } from "./api.ts";

const VARIABLES_PER_ENCOUNTER = 100;

export function encounters(world: World): void {
  const credit = (map: GameMap, isDone: (encounter: DungeonEncounter) => boolean): void => {
    for (const { id } of encountersOn(world, map).filter(isDone)) {
      setProgress(world, map, encounterKey(id), 1);
    }
  };
  world.on(unitDied, ({ victim }) => {
    if (victim.map.copy && isCreature(victim)) {
      credit(victim.map, ({ creature }) => creature === victim.entry);
    }
  });
  world.on(spellLanded, (cast) => {
    if (cast.caster.map.copy) credit(cast.caster.map, ({ spell }) => spell === cast.spell.id);
  });
  world.on(progressChanged, ({ map }) => showEncounters(world, map));
}

export function showEncounters(world: World, map: GameMap): void {
  const show = (id: number, isSo: boolean): void => {
    if (mapVariable(map, id) !== Number(isSo)) setMapVariable(world, map, id, Number(isSo));
  };
  for (const { id, variable } of encountersOn(world, map)) {
    const isDone = progressOf(world, map, encounterKey(id)) !== 0;
    show(variable || VARIABLES_PER_ENCOUNTER * id, isDone);
    if (!variable) show(VARIABLES_PER_ENCOUNTER * id + 1, !isDone);
  }
}

function encountersOn(world: World, map: GameMap): readonly DungeonEncounter[] {
  return world.content.dungeonEncounters.get(map.id) ?? [];
}

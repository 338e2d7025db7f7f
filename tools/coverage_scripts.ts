/** The scripts that have code, beside the names that CMaNGOS's script tables ask for. */
import type { World } from "../world/kernel/world.ts";
import { spellScripts } from "../world/rules/spells/scripts.ts";
import {
  creatureScripts,
  eventScripts,
  instanceScripts,
  objectScripts,
  triggerScripts,
} from "../world/scripts/api.ts";

export interface ScriptCoverage {
  readonly kind: string;
  /** Of the names that are asked for. */
  readonly written: readonly string[];
  readonly lacking: readonly string[];
  /** Scripts under names that nothing there asks for. */
  readonly own: readonly string[];
}

export function scriptCoverage(world: World): ScriptCoverage[] {
  const asked = askedScriptNames();
  const kinds: [kind: string, table: string, scripts: ReadonlyMap<string, unknown>][] = [
    ["Instance scripts", "instance_template", instanceScripts.of(world)],
    ["Creature scripts", "creature_template", creatureScripts.of(world)],
    ["Game object scripts", "gameobject_template", objectScripts.of(world)],
    ["Area trigger scripts", "scripted_areatrigger", triggerScripts.of(world)],
    ["Event scripts", "scripted_event_id", eventScripts.of(world)],
    ["Item scripts", "item_template", new Map()],
    ["Spell scripts", "spell_scripts", spellScripts.of(world)],
  ];
  return kinds.map(([kind, table, scripts]) => ({
    kind,
    written: asked[table].filter((name) => scripts.has(name)),
    lacking: asked[table].filter((name) => !scripts.has(name)),
    own: [...scripts.keys()].filter((name) => !asked[table].includes(name)),
  }));
}

/** By table, in order. `tools/coverage_scripts_test.ts` holds the list to `sql/scriptdev2`. */
export function askedScriptNames(): Record<string, string[]> {
  const paragraphs = Deno.readTextFileSync(new URL("script_names.txt", import.meta.url)).trim().split(
    /\n\s*\n/,
  );
  return Object.fromEntries(paragraphs.map((paragraph) => {
    const [table, ...names] = paragraph.split(/:?\s+/);
    return [table, names];
  }));
}

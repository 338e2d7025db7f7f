/** What classic-db's files hold for scripts to work on, read by the world's own loaders. */
import { loadBehaviour } from "../../../data/content/load/behaviour.ts";
import { loadPools } from "../../../data/content/load/pools.ts";
import { Source } from "../../../data/content/load/source.ts";
import {
  loadCreatureSpawns,
  loadGameObjectSpawns,
  loadWaypoints,
} from "../../../data/content/load/spawns.ts";
import { loadSpellRules } from "../../../data/content/load/spells.ts";
import { classicChain, tablesOf } from "../corpus.ts";
import { type CorpusRows, Obliging, type Setting } from "./stand_ins.ts";

const LAST_CREATURE = 18_000;

/** The corpus has no templates, so bare ones are put in for its script tables to give their names to. */
export async function corpusRows(settings: readonly Setting[]): Promise<CorpusRows> {
  const bare = await Deno.makeTempFile({ suffix: ".sql" }), files = classicChain();
  const rows = (entries: readonly number[]) => entries.map((entry) => `(${entry})`).join();
  await Deno.writeTextFile(
    bare,
    `INSERT IGNORE INTO creature_template (Entry) VALUES ${
      rows(Array.from({ length: LAST_CREATURE }, (_, i) => i + 1))
    };
    INSERT IGNORE INTO gameobject_template (entry) VALUES ${
      rows(settings.flatMap(({ objects = [] }) => objects.map(({ entry }) => entry)))
    };`,
  );
  files.splice(files.findIndex((file) => file.includes("scriptdev2.sql")), 0, bare);
  const source = new Source(await tablesOf(files).finally(() => Deno.remove(bare))),
    any = new Obliging(() => ({}));
  const names = (table: string) =>
    source.byKey(table, "entry", (row) => row.text("ScriptName"), ["entry", "ScriptName"]);
  const spawns = {
    creature: await loadCreatureSpawns(source, any),
    gameObject: await loadGameObjectSpawns(source, any),
  };
  return {
    ...await loadBehaviour(source, spawns.creature),
    creatureSpawns: spawns.creature,
    gameObjectSpawns: spawns.gameObject,
    spawnPools: await loadPools(source, { spawns, templates: { creature: any, gameObject: any } }),
    spawnWaypoints: await loadWaypoints(source, "creature_movement", (row) => row.number("Id")),
    templateWaypoints: await loadWaypoints(
      source,
      "creature_movement_template",
      (row) => row.number("PathId") === 0 ? row.number("Entry") : undefined,
    ),
    spellRules: await loadSpellRules(source),
    scriptNames: {
      creature: await names("creature_template"),
      gameObject: await names("gameobject_template"),
    },
  };
}

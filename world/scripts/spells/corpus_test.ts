import assert from "node:assert/strict";
import { starterContent } from "../../../data/starter/content.ts";
import { corpusPath, readSql } from "../../../tests/support/corpus.ts";
import { needsShared } from "../../../tests/support/needs.ts";
import { unsupportedIn } from "../../unsupported.ts";

Deno.test(
  "every script that CMaNGOS binds to a class spell has code, and one without is listed",
  needsShared,
  () => {
    const sql = new TextDecoder().decode(
      readSql(corpusPath("cmangos-mangos-classic/sql/scriptdev2/spell.sql.gz")),
    );
    const ofClasses = sql.slice(sql.indexOf("-- Priest"), sql.indexOf("-- Food and Drink"));
    const names = new Set(ofClasses.match(/(?<=')spell_\w+/g));
    const spellRules = new Map([...names, "spell_unwritten"].map((scriptName, id) => [id, { scriptName }]));
    const listed = [...unsupportedIn({ ...starterContent(), spellRules }).keys()];
    assert.equal(names.size, 45);
    assert.deepEqual(listed.filter((what) => what.startsWith("spell script")), [
      "spell script spell_unwritten",
    ]);
  },
);

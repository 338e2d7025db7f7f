import assert from "node:assert/strict";
import { GameObjectType } from "../../../data/client/game_objects.ts";
import { SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import { AT_SELF, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { dungeonRows, IN_DUNGEON } from "../../../tests/support/characters.ts";
import { objectsAtStart } from "../../../tests/support/objects.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { CMSG_GAMEOBJ_USE, SMSG_NEW_WORLD } from "../../protocol/messages/mod.ts";

const OPENING = spell(1, [effect(SpellEffectType.TRANS_DOOR, 0, { ...AT_SELF, miscValue: 1, radius: 3 })], {
  durationMs: 60_000,
});
const PASSAGE = spell(2, [
  effect(SpellEffectType.TELEPORT_UNITS, 0, { ...AT_SELF, targetB: SpellTarget.STORED_PLACE }),
]);

Deno.test("a mage's portal leads its maker to another map, and a stranger nowhere", async () => {
  await using arena = await startArena([OPENING, PASSAGE], {
    content: (content) => ({
      ...dungeonRows(content),
      ...objectsAtStart({ type: GameObjectType.SPELL_CASTER, data: { 0: PASSAGE.id, 2: 1 } }),
      gameObjectSpawns: [],
      spellRules: new Map([[PASSAGE.id, { destination: IN_DUNGEON }]]),
    }),
  });
  const { client, realm } = arena, stranger = await realm.player();
  await arena.cast(OPENING.id);
  const { guid } = [...client.objects.values()].find(({ type }) => type === ObjectType.GAME_OBJECT);
  stranger.send(CMSG_GAMEOBJ_USE, { guid });
  assert.equal((await client.ask(CMSG_GAMEOBJ_USE, { guid }, SMSG_NEW_WORLD)).map, IN_DUNGEON.map);
  assert.deepEqual(stranger.takeAll(SMSG_NEW_WORLD), []);
});

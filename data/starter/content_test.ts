import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { flatDistance } from "../../lib/geometry.ts";
import { needsShared, sharedPath } from "../../tests/support/needs.ts";
import { reactionOf } from "../client/reaction.ts";
import { KnownSpell } from "../client/spell_codes.ts";
import { CreatureType, NpcFlag } from "../content/creatures.ts";
import { starterContent } from "./content.ts";
import { COMMON, CREATURES, FACTIONS, ITEMS, QUESTS, SPELLS } from "./ids.ts";
import { PLACES } from "./places.ts";

const content = starterContent();
const SIGHT = 100, WIDEST_NOTICE = 30;

function assertAllIn(table: ReadonlyMap<number, unknown>, what: string, ids: Iterable<number | undefined>) {
  for (const id of ids) assert(!id || table.has(id), `there is no ${what} ${id}`);
}

const templateOf = ({ entry }: { entry: number }) => content.creatures.get(entry)!;
const regard = (entry: number) =>
  reactionOf(
    content.factionTemplates.get(templateOf({ entry }).factionTemplate),
    content.factionTemplates.get(FACTIONS.human),
  );
const inSightOfStart = content.creatureSpawns
  .filter((spawn) => flatDistance(spawn, PLACES.start) + spawn.wanderDistance < SIGHT)
  .sort((a, b) => flatDistance(a, PLACES.start) - flatDistance(b, PLACES.start));

Deno.test("every reference in the content resolves", () => {
  const { creatures, items, spells, quests, areas, factionTemplates } = content;
  assertAllIn(spells, "spell", [...Object.values(SPELLS), ...Object.values(KnownSpell), COMMON.spell]);
  assertAllIn(items, "item", Object.values(ITEMS));
  assertAllIn(quests, "quest", Object.values(QUESTS));
  assertAllIn(creatures, "creature", content.creatureSpawns.map(({ entry }) => entry));
  assertAllIn(areas, "area", [...areas.values().map(({ parent }) => parent), ...content.graveyards[0].zones]);
  for (const creature of creatures.values()) {
    assertAllIn(content.creatureModels, "model", creature.displayIds);
    assertAllIn(factionTemplates, "faction template", [creature.factionTemplate]);
    assertAllIn(content.creatureLoot, "loot", [creature.lootId]);
    assertAllIn(content.npcTexts, "text", [creature.gossipTextId]);
    assert(
      content.creatureSpawns.some(({ entry }) => entry === creature.entry),
      `${creature.name} never spawns`,
    );
    assert.equal(content.vendors.has(creature.entry), (creature.npcFlags & NpcFlag.VENDOR) !== 0);
    assert.equal(content.questStarters.has(creature.entry), (creature.npcFlags & NpcFlag.QUEST_GIVER) !== 0);
  }
  for (const rows of [...content.creatureLoot.values(), ...content.vendors.values()]) {
    assertAllIn(items, "item", rows.map(({ item }) => item));
  }
  for (const item of items.values()) assertAllIn(spells, "spell", item.spells.map(({ spell }) => spell));
  for (const race of content.races.values()) {
    assertAllIn(content.creatureModels, "model", [race.maleDisplayId, race.femaleDisplayId]);
    assertAllIn(factionTemplates, "faction template", [race.factionTemplate]);
  }
  for (const start of content.playerStarts) {
    assertAllIn(content.races, "race", [start.race]);
    assertAllIn(content.classes, "class", [start.class]);
    assertAllIn(areas, "area", [start.zone]);
    assertAllIn(items, "item", start.items.map(({ item }) => item));
    assertAllIn(spells, "spell", start.spells);
    for (const { action, type } of start.actionButtons) {
      assert(type === 0 ? start.spells.includes(action) : start.items.some(({ item }) => item === action));
    }
    assert.equal(start.levels.length, content.experienceForLevel.length + 1);
  }
});

Deno.test("every quest can be taken, done and handed in", () => {
  const drops = new Map([...content.creatureLoot.values()].flat().map((row) => [row.item, row]));
  for (const relation of [content.questStarters, content.questEnders]) {
    assertAllIn(content.creatures, "creature", relation.keys());
    assert.deepEqual([...relation.values()].flat().sort(), [...content.quests.keys()]);
  }
  for (const quest of content.quests.values()) {
    assertAllIn(content.quests, "quest", [quest.previousQuest, quest.nextInChain]);
    assertAllIn(content.areas, "area", [quest.zone]);
    assertAllIn(content.creatures, "creature", quest.requiredKills.map(({ creature }) => creature));
    assertAllIn(drops, "drop of item", quest.requiredItems.map(({ item }) => item));
    assertAllIn(
      content.items,
      "item",
      [...quest.rewardItems, ...quest.rewardChoices].map(({ item }) => item),
    );
    const [ender] = [...content.questEnders].find(([, ids]) => ids.includes(quest.id))!;
    assert(!quest.nextInChain || content.questStarters.get(ender)!.includes(quest.nextInChain));
    const { x, y } = content.creatureSpawns.find(({ entry }) => entry === ender)!;
    assert(quest.objectives.includes(`(x ${x}, y ${y})`), `${quest.title} does not say where it ends`);
  }
});

Deno.test("buying and selling back never makes money", () => {
  for (const item of content.items.values()) {
    assert(item.sellPrice * item.buyCount <= item.buyPrice, item.name);
  }
});

Deno.test("a newcomer sees the first giver, a vendor and peaceable prey", () => {
  const nearestWith = (flag: number) => inSightOfStart.find((spawn) => templateOf(spawn).npcFlags & flag)!;
  assert(content.questStarters.get(nearestWith(NpcFlag.QUEST_GIVER).entry)!.includes(QUESTS.kill));
  assert.equal(nearestWith(NpcFlag.VENDOR).entry, CREATURES.trader);
  const prey = inSightOfStart.map(templateOf)
    .filter(({ level, npcFlags, type }) => level[0] === 1 && !npcFlags && type !== CreatureType.CRITTER);
  assert(prey.length >= 10 && prey.every(({ entry }) => entry === CREATURES.shoat));
  assert.deepEqual(
    [CREATURES.warden, CREATURES.spiritHealer, CREATURES.shoat, CREATURES.grubber].map(regard),
    [
      "friendly",
      "friendly",
      "neutral",
      "hostile",
    ],
  );
});

Deno.test("nothing hostile comes near a friend, a shoat or the wall's middle", () => {
  const safe = [
    PLACES.northOfWall,
    ...content.creatureSpawns.filter(({ entry }) =>
      regard(entry) === "friendly" || entry === CREATURES.shoat
    ),
  ];
  for (const enemy of content.creatureSpawns.filter(({ entry }) => regard(entry) === "hostile")) {
    for (const place of safe) assert(flatDistance(enemy, place) - enemy.wanderDistance > WIDEST_NOTICE);
  }
});

Deno.test("creature displays are retail's", needsShared, () => {
  const dump = sharedPath("corpus/mangoszero-database/World/Setup/FullDB/creature_model_info.sql.gz");
  const rows = gunzipSync(readFileSync(dump)).toString().matchAll(/^\((\d+),[^,]+,[^,]+,(\d)/gm);
  const genders = new Map(rows.map(([, id, gender]) => [Number(id), Number(gender)] as const));
  for (const { displayId, gender } of content.creatureModels.values()) {
    assert.equal(genders.get(displayId), gender);
  }
});

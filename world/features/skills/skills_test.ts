import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { aura, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { PASSIVE, startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { HOST } from "../../../tests/support/stage.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { asAttacker, asDefender } from "../../rules/combat/combatants.ts";
import { giveExperience } from "../progress/api.ts";
import { conductOf, Temper } from "../creatures/api.ts";
import { forgetSpell, learnSpell } from "../spellbook/api.ts";
import { raiseSkill } from "./api.ts";
import { chanceToImprove } from "./practice.ts";

const FIRE = 8, SWORDS = 43, AXES = 44, DEFENCE = 95, COMMON = 98, ORCISH = 109, STAVES = 136, GENERIC = 183;
const MINING = 186, PLATE = 293, CLOTH = 415, LOCKPICKING = 633;
const Spell = {
  SWORDS: 1,
  AXES: 2,
  PLATE: 3,
  APPRENTICE: 4,
  JOURNEYMAN: 5,
  SMELT: 6,
  VEIN: 7,
  ORCISH: 8,
  TONGUES: 9,
  PICK: 10,
  KNACK: 11,
  GLOVES: 12,
  SPARK: 13,
};

const line = (id, category) => ({ id, category, name: `Skill ${id}` });
const terms = (skill, flags = 0, more = {}) => ({
  id: skill,
  skill,
  raceMask: 255,
  classMask: 128,
  flags,
  minLevel: 0,
  tier: 0,
  ...more,
});
const ability = (skill, spell, more = {}) => ({
  id: spell,
  skill,
  spell,
  raceMask: 0,
  classMask: 0,
  requiredValue: 1,
  acquireMethod: 0,
  greyAt: 0,
  ...more,
});

const TABLES = {
  skillLines: byId([
    ...[SWORDS, AXES, DEFENCE, STAVES].map((id) => line(id, 6)),
    ...[
      line(FIRE, 7),
      line(LOCKPICKING, 7),
      line(CLOTH, 8),
      line(COMMON, 10),
      line(MINING, 11),
      line(GENERIC, 12),
    ],
  ]),
  skillRaceClasses: byId([
    terms(FIRE, 0x10),
    terms(SWORDS, 0, { minLevel: 4 }),
    terms(LOCKPICKING),
    terms(MINING, 0x20, { tier: 1 }),
  ]),
  skillTiers: byId([{ id: 1, values: [], maxValues: [75, 150] }]),
  skillAbilities: byId([
    ability(SWORDS, Spell.SWORDS, { acquireMethod: 2 }),
    ability(AXES, Spell.AXES, { acquireMethod: 2, classMask: 1 }),
    ability(FIRE, Spell.SPARK, { acquireMethod: 2 }),
    ability(MINING, Spell.APPRENTICE),
    ability(MINING, Spell.SMELT, { acquireMethod: 1 }),
    ability(MINING, Spell.VEIN, { acquireMethod: 1, requiredValue: 2 }),
    ability(LOCKPICKING, Spell.PICK),
  ]),
};

const rows = (starter) => ({
  ...TABLES,
  playerStarts: starter.playerStarts.map((start) => ({
    ...start,
    spells: [],
    items: [],
    skills: [FIRE, DEFENCE, COMMON, STAVES, GENERIC, CLOTH],
  })),
  trainers: new Map([[HOST, {
    type: 0,
    class: 0,
    greeting: "",
    lessons: [Spell.SWORDS, Spell.AXES].map((spell) => ({
      spell,
      cost: 0,
      level: 0,
      skill: 0,
      skillValue: 0,
      requiredSpells: [],
      condition: 0,
    })),
  }]]),
  spells: withSpells(
    starter,
    ...[Spell.SWORDS, Spell.AXES, Spell.SMELT, Spell.VEIN, Spell.PICK, Spell.SPARK].map((id) =>
      spell(id, [])
    ),
    spell(Spell.PLATE, [effect(E.PROFICIENCY)], {
      ...PASSIVE,
      equippedItemClass: 4,
      equippedItemSubclassMask: 0x10,
    }),
    spell(Spell.APPRENTICE, [effect(E.SKILL, 1, { miscValue: MINING })], PASSIVE),
    spell(Spell.JOURNEYMAN, [effect(E.SKILL_STEP, 2, { miscValue: MINING })]),
    spell(Spell.ORCISH, [effect(E.LANGUAGE, 0, { miscValue: 1 })], PASSIVE),
    spell(Spell.TONGUES, [aura(A.MOD_LANGUAGE, 0, { miscValue: 8 })]),
    spell(Spell.KNACK, [aura(A.MOD_SKILL_TALENT, 5, { miscValue: SWORDS })], PASSIVE),
    spell(Spell.GLOVES, [aura(A.MOD_SKILL, -3, { miscValue: SWORDS })]),
  ),
});

/** By skill, as the client shows it: "value/max", then any step and bonuses. */
function sheetOf(client) {
  const halves = new Int16Array(client.me.words.buffer, 4 * PlayerField.SKILLS, 6 * 128), sheet = {};
  for (let at = 0; at < halves.length; at += 6) {
    const [id, step, value, max, passing, lasting] = halves.subarray(at);
    if (id) {
      sheet[id] = `${value}/${max}${step ? ` step ${step}` : ""}${
        passing || lasting ? ` ${passing} ${lasting}` : ""
      }`;
    }
  }
  return sheet;
}

async function start() {
  const stage = await startWithHost(rows, NpcFlag.TRAINER), { client, world, me } = stage;
  return {
    ...stage,
    async learn(id) {
      learnSpell(world, me(), id);
      await client.settle();
      return sheetOf(client);
    },
  };
}

Deno.test("each kind of skill starts as CMaNGOS has it, brings its spells and keeps up with the level", async () => {
  await using stage = await start();
  const { client, world, me } = stage;
  assert.deepEqual((await client.expect(m.SMSG_INITIAL_SPELLS)).spells, [Spell.SPARK]);
  assert.deepEqual(sheetOf(client), {
    [FIRE]: "5/5",
    [DEFENCE]: "1/5",
    [COMMON]: "300/300",
    [STAVES]: "1/5",
    [CLOTH]: "1/1",
  });
  raiseSkill(world, me(), STAVES);
  giveExperience(world, me(), 2000);
  await client.relog();
  assert.deepEqual(sheetOf(client), {
    [FIRE]: "15/15",
    [DEFENCE]: "1/15",
    [COMMON]: "300/300",
    [STAVES]: "2/15",
    [CLOTH]: "1/1",
  });
});

Deno.test("a weapon master teaches only what suits the class, and the client hears what may now be worn", async () => {
  await using stage = await start();
  const { client, world, me, learn, cast } = stage, trainer = stage.seen().guid;
  const { lessons } = await client.ask(m.CMSG_TRAINER_LIST, { trainer }, m.SMSG_TRAINER_LIST);
  assert.deepEqual(lessons.map(({ spell, level, state }) => [spell, level, state]), [[Spell.SWORDS, 4, 1]]);
  giveExperience(world, me(), 3000);
  await learn(Spell.KNACK);
  const weapons = await client.ask(
    m.CMSG_TRAINER_BUY_SPELL,
    { trainer, spell: Spell.SWORDS },
    m.SMSG_SET_PROFICIENCY,
  );
  await cast(Spell.GLOVES);
  assert.deepEqual([weapons.itemClass, weapons.subclassMask & 0x81, sheetOf(client)[SWORDS]], [
    2,
    0x80,
    "1/20 -3 5",
  ]);

  assert.equal((await learn(Spell.PLATE))[PLATE], "1/1");
  assert.equal((await client.expect(m.SMSG_SET_PROFICIENCY)).subclassMask & 0x10, 0x10);
  await client.relog();
  const told = client.takeAll(m.SMSG_SET_PROFICIENCY).find(({ itemClass }) => itemClass === 4);
  assert.equal(told.subclassMask & 0x10, 0x10);
  forgetSpell(world, me(), Spell.PLATE);
  assert.equal((await learn(Spell.PICK))[LOCKPICKING], "1/20");
  assert.deepEqual(client.takeAll(m.SMSG_SET_PROFICIENCY).map(({ subclassMask }) => subclassMask & 0x10), [
    0,
  ]);
});

Deno.test("a trade grows by steps, brings spells by its value, and can be given up with them", async () => {
  await using stage = await start();
  const { client, world, me, learn, cast } = stage;
  const spellsIn = (message) => client.takeAll(message).map(({ spell }) => spell);
  assert.equal((await learn(Spell.APPRENTICE))[MINING], "1/75 step 1");
  assert.deepEqual(spellsIn(m.SMSG_LEARNED_SPELL), [Spell.APPRENTICE, Spell.SMELT]);
  raiseSkill(world, me(), MINING);
  await cast(Spell.JOURNEYMAN);
  forgetSpell(world, me(), Spell.JOURNEYMAN);
  assert.equal(spellsIn(m.SMSG_LEARNED_SPELL)[0], Spell.VEIN);
  await client.relog();
  assert.equal(sheetOf(client)[MINING], "2/150 step 2");

  for (const skill of [MINING, STAVES, 0, 0xffff_ffff]) client.send(m.CMSG_UNLEARN_SKILL, { skill });
  await client.settle();
  assert.deepEqual(spellsIn(m.SMSG_REMOVED_SPELL), [Spell.APPRENTICE, Spell.SMELT, Spell.VEIN]);
  await client.relog();
  assert.deepEqual([sheetOf(client)[MINING], sheetOf(client)[STAVES]], [undefined, "1/5"]);
});

Deno.test("a language is spoken once it is learnt, unless a curse puts another in its place", async () => {
  await using stage = await start();
  const { client, learn, cast } = stage, speech = { type: m.ChatType.SAY, language: 1, text: "Zug." };
  await client.ask(m.CMSG_MESSAGECHAT, speech, m.SMSG_NOTIFICATION);
  assert.equal((await learn(Spell.ORCISH))[ORCISH], "300/300");
  assert.equal((await client.ask(m.CMSG_MESSAGECHAT, speech, m.SMSG_MESSAGECHAT)).language, 1);
  await cast(Spell.TONGUES);
  assert.equal((await client.ask(m.CMSG_MESSAGECHAT, speech, m.SMSG_MESSAGECHAT)).language, 8);
});

Deno.test("a fight improves the weapon in hand and defence, up to the level's limit", async () => {
  await using arena = await startArena([], { content: () => TABLES, foe: { meleeDamage: [1, 1] } });
  const { client, foe } = arena;
  conductOf(foe).temper = Temper.AGGRESSIVE;
  assert.deepEqual([sheetOf(client)[SWORDS], sheetOf(client)[DEFENCE]], ["1/5", "1/5"]);
  assert.deepEqual([
    asAttacker(arena.world, arena.player, foe, 0).weaponSkill,
    asDefender(arena.player, foe).defence,
  ], [1, 1]);
  client.send(m.CMSG_ATTACKSWING, { target: foe.guid });
  await arena.wait(400);
  assert.deepEqual([SWORDS, DEFENCE, STAVES].map((id) => sheetOf(client)[id]), ["5/5", "5/5", "1/5"]);
});

// Worked out by hand from Player::UpdateCombatSkills.
Deno.test("the chance to improve falls as a skill nears its maximum", () => {
  const percent = (value, max, level) => (100 * chanceToImprove({ value, max, step: 0 }, level)).toFixed(2);
  assert.deepEqual([percent(1, 5, 1), percent(299, 300, 60), percent(293, 300, 60), percent(281, 300, 60)], [
    "45.71",
    "0.05",
    "2.33",
    "20.63",
  ]);
});

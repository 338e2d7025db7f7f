/** CMaNGOS's worth of a kill: (10 - kills of it today) / 4 * (level + 5 * its rank + 1) * (1.05 + 0.05 * its points / (own points + 1)) * its level / level. */
import assert from "node:assert/strict";
import { ConditionType } from "../../../data/content/conditions.ts";
import { SORE } from "../../../data/starter/ids/sore_point.ts";
import { offset } from "../../../data/starter/land/sites.ts";
import { SORE_SITES } from "../../../data/starter/land/sore_point.ts";
import { onMap, PLACES } from "../../../data/starter/places.ts";
import { amended, countOf, grant, grantMoney, putOn } from "../../../tests/support/belongings.ts";
import { gives, select } from "../../../tests/support/gm.ts";
import { invite } from "../../../tests/support/groups.ts";
import { castOn } from "../../../tests/support/objects.ts";
import { credits, JAB, MEDAL, startFeud } from "../../../tests/support/pvp.ts";
import { act, heard, speak } from "../../../tests/support/social.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import * as m from "../../protocol/messages/mod.ts";

// From CMaNGOS's UpdateFields.
const [TODAY, YESTERDAY_KILLS, WEEK_KILLS, WEEK_HONOR, ALL_KILLS, ALL_DISHONOR, YESTERDAY_HONOR] = [
  0x4e2,
  0x4e3,
  0x4e5,
  0x4e6,
  0x4e7,
  0x4e8,
  0x4e9,
];
const DAY_MS = 86_400_000;
const { creatures: C, items } = SORE;
const FLAGGED = { isFlagged: true };

Deno.test("each kill of one victim in a day is worth a tenth less, and the next day all of it again", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), orc = await feud.orc(FLAGGED);
  for (let kill = 0; kill < 11; kill++) {
    await feud.slay(ann, orc);
    await feud.revive(orc);
  }
  // 10 / 4 * 61 * 1.05 = 160.1, and so on down.
  assert.deepEqual(credits(ann), [160, 144, 128, 112, 96, 80, 64, 48, 32, 16]);
  assert.deepEqual([TODAY, WEEK_KILLS, WEEK_HONOR, ALL_KILLS].map((field) => ann.field(field)), [
    10,
    10,
    880,
    10,
  ]);
  assert.equal(ann.takeAll(m.SMSG_PARTYKILLLOG).length, 11);
  feud.realm.clock.setCalendar(feud.realm.clock.unixMs() + DAY_MS);
  await feud.wait(6);
  assert.deepEqual([TODAY, YESTERDAY_KILLS, YESTERDAY_HONOR].map((field) => ann.field(field)), [0, 10, 880]);
  await feud.slay(ann, orc);
  assert.deepEqual([credits(ann), ann.field(WEEK_HONOR)], [[160], 1040]);
});

Deno.test("a victim's level and rank count, and one far below is worth nothing", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), officer = await feud.orc(FLAGGED);
  const [green, grey] = [
    await feud.orc({ ...FLAGGED, level: 48 }),
    await feud.orc({ ...FLAGGED, level: 47 }),
  ];
  await feud.slay(ann, green);
  await feud.slay(ann, grey);
  assert.deepEqual(credits(ann), [128]); // 160.1 * 48 / 60
  await feud.command("honor add 15000", officer);
  await feud.slay(ann, officer);
  assert.deepEqual(ann.takeAll(m.SMSG_PVP_CREDIT), [{ honor: 400, victim: officer.guid, victimRank: 9 }]);
  await feud.revive(officer);
  await feud.command("honor add 9999", ann);
  await feud.slay(ann, officer);
  assert.deepEqual(credits(ann), [217]); // 9 / 4 * 86 * 1.125
});

Deno.test("a kill is shared by damage, and within a group among the living who are near", async () => {
  await using feud = await startFeud();
  const [ann, bob, far, loner] = [
    await feud.human(),
    await feud.human(),
    await feud.human(),
    await feud.human(),
  ];
  const orc = await feud.orc(FLAGGED);
  await invite(ann, bob, far);
  await feud.realm.teleport(far, PLACES.town);
  for (const attacker of [ann, ann, bob, loner]) await castOn(attacker, JAB, orc.guid);
  // Three quarters of 160 for two, and a quarter for one.
  assert.deepEqual([ann, bob, far, loner].map(credits), [[60], [60], [], [40]]);
});

Deno.test("a last blow counts for no more than the health that it took", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), thief = await feud.human(), orc = await feud.orc(FLAGGED);
  for (let blow = 0; blow < 3; blow++) await castOn(ann, JAB, orc.guid);
  await feud.slay(thief, orc);
  assert.deepEqual([ann, thief].map(credits), [[120], [40]]);
});

Deno.test("a blow is forgotten after a minute of peace", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(), bob = await feud.human(), orc = await feud.orc(FLAGGED);
  await castOn(ann, JAB, orc.guid);
  await feud.wait(61);
  await feud.slay(bob, orc);
  assert.deepEqual([ann, bob].map(credits), [[], [160]]);
});

Deno.test("a civilian far below costs rank points at once, and a leader brings 398 to each", async () => {
  await using feud = await startFeud({
    content: ({ creatureTraits }) => ({
      creatureTraits: amended(creatureTraits, C.hordeCook, { isCivilian: false, isRacialLeader: true }),
    }),
  });
  const at = (picket) => onMap(offset(picket, 0, 48));
  const orc = await feud.orc({ at: at(SORE_SITES.alliancePicket) });
  await feud.command("honor add 2050", orc);
  const { creature } = await orc.ask(
    m.CMSG_CREATURE_QUERY,
    { entry: C.allianceCook, guid: 0n },
    m.SMSG_CREATURE_QUERY_RESPONSE,
  );
  assert.equal(creature.isCivilian, true);
  await feud.slay(orc, orc.nearest(C.allianceCook));
  assert.deepEqual([credits(orc), orc.field(TODAY), orc.field(ALL_DISHONOR)], [[-100], 1 << 16, 1]);
  assert.match(
    await feud.command(`honor show ${orc.name}`),
    /rank 1 with 1950 rank points, and at best rank 2/,
  );

  const ann = await feud.human({ at: at(SORE_SITES.hordePicket) }),
    bob = await feud.human({ at: at(SORE_SITES.hordePicket) });
  const leader = ann.nearest(C.hordeCook);
  await invite(ann, bob);
  await feud.slay(ann, leader);
  assert.deepEqual(bob.takeAll(m.SMSG_PVP_CREDIT), [{ honor: 398, victim: leader.guid, victimRank: 19 }]);
  assert.deepEqual([credits(ann), ann.field(WEEK_KILLS)], [[398], 1]);
});

Deno.test("a civilian of one's own level is no disgrace", async () => {
  await using feud = await startFeud();
  const orc = await feud.orc({ level: 5, at: onMap(offset(SORE_SITES.alliancePicket, 0, 48)) });
  await feud.slay(orc, orc.nearest(C.allianceCook));
  assert.deepEqual([orc.takeAll(m.SMSG_PARTYKILLLOG).length, credits(orc)], [1, []]);
});

Deno.test("a spell's honor is no kill, and friends near by can inspect it", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(FLAGGED), bob = await feud.human(), orc = await feud.orc(FLAGGED);
  await castOn(ann, MEDAL);
  assert.deepEqual(ann.takeAll(m.SMSG_PVP_CREDIT), [{ honor: 50, victim: 0n, victimRank: 0 }]);
  await feud.slay(ann, orc);
  await feud.revive(orc);
  await feud.command("honor add 7500", ann);
  for (const each of [bob, orc]) await act(each, m.MSG_INSPECT_HONOR_STATS_CLIENT, { guid: ann.guid });
  assert.deepEqual(orc.takeAll(m.MSG_INSPECT_HONOR_STATS_SERVER), []);
  assert.deepEqual(bob.takeAll(m.MSG_INSPECT_HONOR_STATS_SERVER), [{
    guid: ann.guid,
    highestRank: 7,
    rankProgress: 127,
    killsToday: 1,
    dishonorToday: 0,
    killsYesterday: 0,
    killsLastWeek: 0,
    killsThisWeek: 1,
    honorableKills: 1,
    dishonorableKills: 0,
    honorYesterday: 0,
    honorLastWeek: 0,
    honorThisWeek: 210,
    standing: 0,
  }]);
});

Deno.test("a rank opens wares, gear and conditions, and from the third brings a discount", async () => {
  await using feud = await startFeud({
    content: ({ items: all, vendors }) => ({
      items: amended(all, items.cloak, { buyPrice: 1000 }),
      conditions: new Map([[1, {
        type: ConditionType.HONOR_RANK,
        values: [7, 18, 0, 0],
        isReversed: false,
      }]]),
      vendors: new Map(vendors).set(C.allianceQuartermaster, [{ item: items.cloak }, {
        item: items.dagger,
        condition: 1,
      }]),
    }),
  });
  const ann = await feud.human({ at: onMap(SORE_SITES.alliancePicket) });
  const vendor = ann.nearest(C.allianceQuartermaster).guid, order = { vendor, entry: items.cloak, count: 1 };
  const wares = async () => (await ann.ask(m.CMSG_LIST_INVENTORY, { vendor }, m.SMSG_LIST_INVENTORY)).items;
  await grantMoney(feud.realm, ann, 5000);
  await grant(feud.realm, ann, items.bracers);
  assert.equal((await ann.ask(m.CMSG_BUY_ITEM, order, m.SMSG_BUY_FAILED)).result, 11);
  assert.equal(await putOn(ann, items.bracers), InventoryResult.CANT_EQUIP_RANK);
  await feud.command("honor rank 2", ann);
  assert.deepEqual((await wares()).map(({ price }) => price), [1000]);
  await feud.command("honor rank 3", ann);
  assert.deepEqual([(await wares()).length, (await wares())[0].price], [2, 900]);
  // What was once earned stays open.
  await feud.command("honor rank 0", ann);
  await act(ann, m.CMSG_BUY_ITEM, order);
  assert.deepEqual([countOf(ann, items.cloak), await putOn(ann, items.bracers)], [1, InventoryResult.OK]);
});

Deno.test("the sixth rank opens the officers' hall, and the eleventh WorldDefense", async () => {
  const HALL = 2532, start = { ...PLACES.start, map: 0 };
  await using feud = await startFeud({
    content: ({ areaTriggers, portals }) => ({
      areaTriggers: new Map([[HALL, { ...areaTriggers.get(SORE.triggers.wayIn), ...start, id: HALL }]]),
      portals: new Map([[HALL, portals.get(SORE.triggers.wayIn)]]),
    }),
  });
  const ann = await feud.human(), channel = "WorldDefense";
  const cries = async () => (await speak(ann, "CHANNEL", "Help", { to: channel }), heard(ann));
  await act(ann, m.CMSG_JOIN_CHANNEL, { channel, password: "" });
  await feud.command("honor rank 5", ann);
  assert.match(
    (await ann.ask(m.CMSG_AREATRIGGER, { trigger: HALL }, m.SMSG_AREA_TRIGGER_MESSAGE)).text,
    /rank 6/,
  );
  await feud.command("honor rank 10", ann);
  assert.deepEqual(await cries(), []);
  await feud.command("honor rank 11", ann);
  assert.deepEqual(await cries(), ["CHANNEL Help"]);
  assert.equal((await ann.ask(m.CMSG_AREATRIGGER, { trigger: HALL }, m.SMSG_NEW_WORLD)).map, SORE.map);
});

Deno.test("game masters see and change honor", async () => {
  await using feud = await startFeud({ settings: { honorMinKills: 1 } });
  const ann = await feud.human({ name: "Ann", access: 3 }), orc = await feud.orc();
  await gives(ann, ".honor addkill", /Select an enemy/);
  await gives(ann, ".honor standing alliance", /Nobody on that side/);
  await gives(ann, ".honor bonus 40", /This week: 0 kills and 40 honor/);
  await gives(ann, ".honor rank 15", /14/);
  await select(ann, orc);
  await gives(ann, ".honor addkill", /This week: 1 kill and 200 honor/);
  await gives(ann, ".honor standing alliance", /1\. Ann: 1 kill and 200 honor/);
  await gives(ann, ".honor update", /Settled 0 weeks\. This one ends at 2006-09-28/);
  await gives(ann, ".reset honor Ann", /In all: 0 honorable/);
  assert.equal(ann.field(WEEK_HONOR), 0);
});

import assert from "node:assert/strict";
import { CREATURES, OBJECTS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { distance } from "../../../lib/geometry.ts";
import { gives, select, startStaff, told, typed } from "../../../tests/support/gm.ts";
import { act } from "../../../tests/support/social.ts";
import { ObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { CMSG_CHAR_ENUM, SMSG_CHAR_ENUM } from "../../protocol/messages/characters.ts";
import { CMSG_REPOP_REQUEST } from "../../protocol/messages/combat.ts";

const isAt = (client, point) =>
  assert.ok(distance(client.me.position, point) < 0.01, JSON.stringify(client.me.position));

Deno.test("tele, go, namego, goname and recall move those whom they name", async () => {
  await using staff = await startStaff({ settings: { creaturesAttack: false } });
  const { ann, bob } = staff;
  await gives(ann, ".tele hill", /Ann is sent to Hilltop/);
  isAt(ann, PLACES.hilltop);
  await gives(ann, ".gps", /^Ann is at -190.00 -170.00 [\d.]+ on map 0/);
  await typed(ann, ".namego bob");
  isAt(bob, PLACES.hilltop);
  assert.match(told(bob), /Ann has moved you/);
  await typed(ann, ".recall Bob");
  isAt(bob, PLACES.start);
  await typed(ann, ".appear Bob");
  isAt(ann, PLACES.start);
  await typed(ann, ".go xy -190 80");
  isAt(ann, PLACES.town);
  await typed(ann, ".go -20 15 300");
  isAt(ann, { x: -20, y: 15, z: 300 });
  await typed(ann, `.go creature id ${CREATURES.warden}`);
  isAt(ann, PLACES.warden);
  assert.deepEqual(await staff.operator("tele horde start", "bob"), {
    ok: true,
    text: "Bob is sent to HordeStart.",
  });
  isAt(bob, PLACES.hordeStart);
  await gives(ann, ".tele Atlantis", /no place like "Atlantis"/);
  await gives(ann, ".go xyz 0 0 0 77", /There is no map 77/);
  await gives(ann, ".go xy 9000 9000", /No ground is known/);
});

Deno.test("a character that is not in the world is moved, levelled and revived, as its list then shows", async () => {
  await using staff = await startStaff();
  const { ann, bob, operator } = staff;
  await operator("die", "Bob");
  await act(bob, CMSG_REPOP_REQUEST, {});
  await bob.logOut();
  assert.match((await operator("tele Town", "Bob")).text, /will enter it at Town/);
  await gives(ann, ".levelup Bob 4", /Bob is level 5/);
  await gives(ann, ".revive Bob", /lives again/);
  await gives(ann, ".revive Bob", /Bob is alive/);
  await gives(
    ann,
    ".pinfo Bob",
    /was last in the world.*\nLevel 5 Human Warrior.*\nAt -190.00 80.00 .*\nAccount TEST2 \(#2\), player/,
  );
  const [{ level, position, flags }] = (await bob.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM)).characters;
  assert.deepEqual([level, position.x, position.y, flags], [5, -190, 80, 0]);
  await bob.enter(bob.guid);
  await bob.settle();
  isAt(bob, PLACES.town);
  assert.deepEqual([bob.field(UnitField.LEVEL), bob.field(UnitField.HEALTH)], [
    5,
    bob.field(UnitField.MAX_HEALTH),
  ]);
});

Deno.test("whenever a login meets a change to that character, what the command says is true", async () => {
  await using staff = await startStaff();
  const { realm, bob } = staff;
  for (let delayMs = 0, level = 1; delayMs <= 300; delayMs += 50) {
    await bob.logOut();
    const result = realm.server.command("levelup Bob", { name: "operator", level: 4 });
    await realm.clock.advance(delayMs);
    await bob.enter(bob.guid);
    if ((await realm.clock.run(result)).ok) level++;
    await bob.settle();
    assert.equal(bob.field(UnitField.LEVEL), level);
  }
});

Deno.test("named places, creatures and game objects stay as they were left through a restart", async () => {
  await using staff = await startStaff();
  let { ann } = staff;
  const here = (entry, type) =>
    [...ann.objects.values()].filter((each) => each.type === type && each.words[ObjectField.ENTRY] === entry)
      .map(({ position: { x, y } }) => [Math.round(x), Math.round(y)]);
  const guidIn = (answer) => answer.match(/\|c.*\|r/)[0];
  await typed(ann, ".go xy -25 20");
  await gives(ann, ".tele add My Spot", /now \[My Spot\]/);
  await gives(ann, ".tele add my spot", /already/);
  await gives(ann, ".tele del Town", /forgotten/);
  await typed(ann, `.npc add ${CREATURES.guildMaster}`);
  const gone = guidIn(await typed(ann, `.npc add ${CREATURES.scout}`));
  await gives(ann, `.npc delete ${gone}`, /^Deleted/);
  const chair = guidIn(await typed(ann, `.gobject add ${OBJECTS.crabPot}`));
  await gives(ann, `.gobject move ${chair} -26 21 30`, /^Moved/);
  await gives(ann, ".gobject near 100", /\(entry 50004\) at -26.00 21.00/);
  await select(ann, ann.nearest(CREATURES.trader));
  await gives(ann, ".npc delete", /^Deleted/);
  await select(ann, ann.nearest(CREATURES.warden));
  await gives(ann, ".npc move", /^Moved/);
  const check = () => {
    const creature = (entry) => here(entry, ObjectType.CREATURE);
    assert.deepEqual(
      [CREATURES.guildMaster, CREATURES.warden, CREATURES.trader, CREATURES.scout].map(creature),
      [
        [[-25, 20]],
        [[-25, 20]],
        [],
        [],
      ],
    );
    assert.deepEqual(here(OBJECTS.crabPot, ObjectType.GAME_OBJECT), [[-26, 21]]);
  };
  check();
  ann = await staff.restart(ann);
  check();
  await gives(ann, ".lookup tele town", /No such place/);
  await gives(ann, ".tele myspot", /sent to My Spot/);
});

Deno.test("a spawn from a tile that nobody has visited can be moved here", async () => {
  await using staff = await startStaff({
    content: ({ creatureSpawns: [first] }) => ({
      creatureSpawns: [{ ...first, id: 5, entry: CREATURES.scout, x: 5000 }],
    }),
  });
  await gives(staff.ann, ".npc move 5", /^Moved 5/);
  assert.ok(distance(staff.ann.nearest(CREATURES.scout).position, PLACES.start) < 0.01);
});

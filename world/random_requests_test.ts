/** Well-formed messages in random order, with likely and unlikely values. */
import assert from "node:assert/strict";
import { ByteReader, WireError } from "../lib/bytes.ts";
import { distance, stepFrom } from "../lib/geometry.ts";
import { Random } from "../lib/random.ts";
import { startRealm } from "../tests/support/realm.ts";
import { isUnit } from "./kernel/entity.ts";
import { CLIENT_MESSAGES } from "./protocol/catalogue.ts";
import { ClassId } from "./protocol/codes/units.ts";
import { dealDamage } from "./rules/combat/damage.ts";
import { itemsOf } from "./rules/inventory/state.ts";

const MESSAGES = [...CLIENT_MESSAGES.values()].filter(({ name }) =>
  !/AUTH_SESSION|CHAR_|PLAYER_LOGIN|LOGOUT|WHO/.test(name)
);
const DEEDS = MESSAGES.filter(({ name }) => !/MOVE|QUERY/.test(name));

/** Reading a layout from this gives a random value of it. */
class RandomReader extends ByteReader {
  constructor(private readonly random) {
    super(new Uint8Array(1000));
  }
  /** A list whose count is too high for the bytes is drawn again. */
  draw(layout) {
    this.offset = 0;
    try {
      return layout.read(this);
    } catch (error) {
      if (error instanceof WireError) return this.draw(layout);
      throw error;
    }
  }
  override u8() {
    return this.random.pick([0, 1, 2, 255, 255, this.random.int(15, 30), this.random.int(0, 255)]);
  }
  override u16() {
    return this.random.pick([0, 2, 2, this.random.int(0, 0xffff)]);
  }
  override i32() {
    // Using the bytes up ends a list whose count is huge.
    super.i32();
    return this.random.pick([0, 0, 1, 2, 6, 7, -1, this.random.int(0, 80), this.random.int(0, 2 ** 31)]);
  }
  override f32() {
    return this.random.pick([0, -1, 3e38, this.random.float(-9, 9)]);
  }
  override text() {
    return this.cString();
  }
  override cString() {
    return this.random.pick(["", "hi", "Testerb", "|", "x".repeat(300), "é\n"]);
  }
}

/** Swaps most guids and ids for ones that exist, so that requests get past their first check. */
function plausible(realm, random, client, value, key = "") {
  const { quests, spells, items } = realm.content, player = realm.playerOf(client);
  const ids = { quest: quests, spell: spells, entry: items }[key];
  if (ids && random.chance(90)) return random.pick([...ids.keys()]);
  if (key === "pose") return { ...stepFrom(player, random.float(0, 6), 1), orientation: value.orientation };
  if (typeof value === "bigint") {
    const [nearest] = player.inSight.toSorted((one, other) =>
      distance(one, player) - distance(other, player)
    );
    return random.pick([
      value,
      client.guid,
      random.pick([...client.objects.keys()]),
      ...Array(3).fill(nearest?.guid ?? 0n),
    ]);
  }
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, plausible(realm, random, client, each, name)]),
  );
}

for (const seed of [1, 2]) {
  Deno.test(`no order of requests faults the world or doubles an item (seed ${seed})`, async () => {
    await using realm = await startRealm({ seed });
    const random = new Random(seed), reader = new RandomReader(random);
    const clients = [await realm.player(), await realm.player({ class: ClassId.MAGE })];
    for (let step = 0; step < 800; step++) {
      const client = random.pick(clients),
        player = realm.playerOf(client),
        victim = random.pick([player, ...player.inSight]);
      for (let count = random.int(0, 12); count > 0; count--) {
        const message = random.pick(random.chance(85) ? DEEDS : MESSAGES);
        client.send(message, plausible(realm, random, client, reader.draw(message.layout)));
      }
      await realm.clock.advance(random.pick([50, 100, 400]));
      if (random.chance(5)) {
        await realm.teleport(client, random.pick(realm.content.creatureSpawns.slice(0, 20)));
      }
      if (random.chance(5) && isUnit(victim)) {
        dealDamage(realm.world, { attacker: player, victim, amount: 9999 });
      }

      const ids = clients.flatMap((each) =>
        [...itemsOf.of(realm.playerOf(each)).values()].map(({ id }) => id)
      );
      assert.deepEqual([client.isClosed, new Set(ids).size, realm.faults], [false, ids.length, []]);
      client.inbox.length = 0;
    }
  });
}

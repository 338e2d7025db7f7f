/** Groups that change, deaths, logouts, resets, crashes and jumps of the calendar, mixed at random in a dungeon. */
import assert from "node:assert/strict";
import { Random } from "../../lib/random.ts";
import { DAY_MS, MINUTE_MS } from "../../lib/time.ts";
import { isCreature } from "../../world/features/creatures/api.ts";
import { belongsIn } from "../../world/features/instances/binds.ts";
import { allInstances, instanceOn } from "../../world/features/instances/state.ts";
import { isAlive, isGhost } from "../../world/kernel/units.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { DUNGEON } from "../support/characters.ts";
import { newPlayers } from "../support/groups.ts";
import { BOSS, living, OUTSIDE, startPit } from "../support/instances.ts";

const STEPS = 500;
/** The minute's grace, and a check of the resets. */
const LONGEST_TRESPASS_MS = 66_000;

class Mishaps {
  /** By character, since when it has been in a copy that is not its own. */
  trespassing = new Map();
  /** The copies whose boss has died. */
  beaten = new Set();
  crashes = 0;

  constructor(readonly pit, readonly clients, readonly random) {}

  playerOf(client) {
    return client.isClosed ? undefined : this.pit.realm.playerOf(client);
  }

  async comeBack(client) {
    client.link.close();
    this.clients[this.clients.indexOf(client)] = await this.pit.rejoin(client);
  }

  /** Into the dungeon, and on to its boss. */
  async play(client, player) {
    const { pit } = this;
    if (!isAlive(player) && !isGhost(player)) return client.send(m.CMSG_REPOP_REQUEST, {});
    if (player.map.id !== DUNGEON) {
      await pit.realm.teleport(client, OUTSIDE);
      return await pit.goIn(client);
    }
    if (!living(client, BOSS)) return await pit.goOut(client);
    assert.ok(!this.beaten.has(player.map.copy), "A boss was there to be killed twice");
    this.beaten.add(player.map.copy);
    await pit.slay(client, BOSS);
    // What is not a confirmed move of goods is committed within a second.
    await pit.realm.clock.advance(1000);
  }

  mishaps(client, player) {
    const { realm } = this.pit, other = this.random.pick(this.clients);
    const invite = async () => {
      client.send(m.CMSG_GROUP_INVITE, { name: other.name });
      await realm.clock.advance(100);
      if (this.playerOf(other)) other.send(m.CMSG_GROUP_ACCEPT, {});
      client.send(m.CMSG_GROUP_RAID_CONVERT, {});
    };
    return [
      ...Array(6).fill(invite),
      () => client.send(m.CMSG_GROUP_DISBAND, {}),
      () => client.send(m.CMSG_GROUP_UNINVITE, { name: other.name }),
      () => client.send(m.CMSG_GROUP_SET_LEADER, { guid: other.guid }),
      () => client.send(m.CMSG_RESET_INSTANCES, {}),
      () => client.send(m.CMSG_LOGOUT_REQUEST, {}),
      () => client.link.close(),
      () => this.comeBack(client),
      () => dealDamage(realm.world, { attacker: player, victim: player, amount: 99_999 }),
    ];
  }

  async step() {
    const { pit: { realm }, random } = this,
      client = random.pick(this.clients),
      player = this.playerOf(client);
    if (random.chance(1.5)) {
      await realm.crashWorld();
      await realm.startWorld();
      this.trespassing.clear();
      this.crashes++;
    } else if (random.chance(3)) await this.pit.jumpTo(realm.world.unixMs + DAY_MS * random.pick([-3, 2, 7]));
    else if (!player) await this.comeBack(client);
    else if (random.chance(55)) await this.play(client, player);
    else await random.pick(this.mishaps(client, player))();
    await realm.clock.advance(random.chance(2) ? 2 * MINUTE_MS : random.pick([150, 150, 1000, 6000]));
    for (const { inbox } of this.clients) inbox.length = 0;
  }

  check() {
    const { world } = this.pit.realm;
    for (const [id, player] of world.players) {
      const { map } = player, instance = instanceOn(world, map);
      assert.ok(!map.isGone && (map.id === DUNGEON) === (map.copy > 0));
      if (map.id !== DUNGEON || (instance && belongsIn(world, player, instance))) this.trespassing.delete(id);
      else assert.ok(world.now - this.trespassing.getOrInsert(id, world.now) <= LONGEST_TRESPASS_MS);
    }
    const locked = allInstances(world).flatMap(({ locked }) => locked);
    assert.equal(new Set(locked).size, locked.length, "Someone is locked to two copies");
  }

  /** Once all have gone and every reset has passed, nothing is left. */
  async close() {
    const { pit, pit: { realm: { world, clock } } } = this;
    for (const { link } of this.clients) link.close();
    await clock.advance(MINUTE_MS);
    await pit.jumpTo(world.unixMs + 8 * DAY_MS);
    const creatures = world.entities.values().filter((each) => isCreature(each) && each.map.id === DUNGEON);
    assert.deepEqual([allInstances(world), world.copies.size, creatures.toArray().length], [[], 0, 0]);
  }
}

for (const isRaid of [false, true]) {
  Deno.test(`no mix of mishaps in a ${isRaid ? "raid" : "dungeon"} strands anyone or brings a boss back`, async () => {
    for (const seed of [1, 2]) {
      await using pit = await startPit({
        isRaid,
        seed,
        settings: { logoutSeconds: 0 },
        // No jump of the calendar outlasts the boss's time away.
        content: ({ creatureSpawns: [boss] }) => ({
          creatureSpawns: [{ ...boss, respawnSeconds: [1e8, 1e8] }],
        }),
      });
      const run = new Mishaps(pit, await newPlayers(pit.realm, 5), new Random(seed));
      for (let step = 0; step < STEPS; step++) {
        await run.step();
        run.check();
      }
      await run.close();
      assert.ok(run.beaten.size > 2 && run.crashes > 2, `${run.beaten.size} kills, ${run.crashes} crashes`);
    }
  });
}

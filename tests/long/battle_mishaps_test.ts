/** Every way of leaving a match, mixed at random with play, at every stage. */
import assert from "node:assert/strict";
import { BattleSpell, BUNTING_GREEN } from "../../data/client/battlegrounds.ts";
import { otherSide, SIDES } from "../../data/client/sides.ts";
import { SpellTarget } from "../../data/client/spell_codes.ts";
import { BATTLEMASTER_SITES } from "../../data/starter/hubs/bunting_green.ts";
import { GREEN_IDS } from "../../data/starter/ids/battlegrounds.ts";
import { onGround } from "../../data/starter/places.ts";
import { Random } from "../../lib/random.ts";
import { matchDecided, matches, seatOf } from "../../world/features/battlegrounds/api.ts";
import { groupOf } from "../../world/features/groups/api.ts";
import { lettersTo } from "../../world/features/mail/api.ts";
import { UnitFlag } from "../../world/protocol/codes/units.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { removeAuras } from "../../world/rules/auras/auras.ts";
import { aurasOn } from "../../world/rules/auras/state.ts";
import { countIn, itemsOf } from "../../world/rules/inventory/state.ts";
import { isRooted } from "../../world/rules/motion/orders.ts";
import { triggerSpell } from "../../world/rules/spells/cast.ts";
import { accept, GREEN, queue, reach, recruit, slay, use } from "../support/battles.ts";
import { fillBags } from "../support/belongings.ts";
import { typed } from "../support/gm.ts";
import { startRealm } from "../support/realm.ts";

const { bases } = BUNTING_GREEN;
const STEPS = 900, MINUTE = 60_000;

class Mishaps {
  members = [];
  /** The marks that each character is owed, by the rule: 3 for a win and 1 otherwise, if it is there at the end. */
  owed = new Map();
  counts = {};
  admin;

  constructor(readonly realm, readonly random) {}

  async open() {
    for (const side of [...SIDES, ...SIDES, ...SIDES, ...SIDES]) {
      this.members.push({ side, client: await recruit(this.realm, side) });
    }
    await fillBags(this.realm, this.members[0].client);
    this.admin = { client: await this.realm.player({ access: 3 }) };
    this.watch();
  }

  watch() {
    this.realm.world.on(matchDecided, (match) => {
      this.count(match.winner && !match.isCutShort ? "won by captures" : "ended otherwise");
      for (const { id, side } of match.seats) {
        const marks = !this.realm.world.players.has(id) ? 0 : side === match.winner ? 3 : 1;
        this.owed.set(id, (this.owed.get(id) ?? 0) + marks);
      }
    });
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  playerOf({ client }) {
    return client.isClosed ? undefined : this.realm.playerOf(client);
  }

  async comeBack(member) {
    const { account, guid, name, link } = member.client;
    link.close();
    member.client = Object.assign(await this.realm.lobby(account), { name });
    await member.client.enter(guid);
  }

  /** What moves a match on. */
  async play(member) {
    const { realm } = this, { client, side } = member, player = this.playerOf(member);
    if (!player) return await this.comeBack(member);
    if (player.session.isBetweenMaps) {
      client.loadsAtOnce = true;
      client.send(m.MSG_MOVE_WORLDPORT_ACK, {});
    } else if (player.map.id !== GREEN) {
      removeAuras(realm.world, player, ({ spell }) => spell.id === BattleSpell.DESERTER);
      await typed(this.admin.client, `.revive ${client.name}`);
      await realm.teleport(client, onGround(BATTLEMASTER_SITES[side]));
      await queue([client]);
      client.loadsAtOnce = this.random.chance(80);
      await accept([client]);
    } else if (!player.fields.get(UnitField.HEALTH)) await typed(this.admin.client, `.revive ${client.name}`);
    else {
      const theirs = bases[otherSide(side)];
      await use(client, this.random.pick([theirs.dropped, bases[side].dropped]));
      await reach(realm, client, theirs.goal);
      await use(client, theirs.stand);
      if (this.random.chance(side === "horde" ? 70 : 20)) await reach(realm, client, bases[side].goal);
    }
  }

  mishaps({ client }, player) {
    const { realm, realm: { world } } = this;
    const hearth = realm.content.spells.values().find(({ effects }) =>
      effects.some(({ targetA, targetB }) => [targetA, targetB].includes(SpellTarget.HOME))
    );
    return {
      leave: () => client.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN }),
      away: () => client.send(m.CMSG_MESSAGECHAT, { type: m.ChatType.AFK, language: 0, text: "" }),
      logout: () => client.send(m.CMSG_LOGOUT_REQUEST, {}),
      unplug: () => client.link.close(),
      kick: () => typed(this.admin.client, `.kick ${client.name}`),
      summon: () => typed(this.admin.client, `.summon ${client.name}`),
      hearth: () => triggerSpell(world, hearth.id, { caster: player, target: player }),
      die: () => slay(realm, client),
      release: () => slay(realm, client).then(() => client.send(m.CMSG_REPOP_REQUEST, {})),
      dieLeaving: () =>
        Promise.all([client.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN }), slay(realm, client)]),
    };
  }

  async restart() {
    const how = (this.counts.restart ?? 0) > (this.counts.crash ?? 0) ? "crash" : "restart";
    await (how === "crash" ? this.realm.crashWorld() : this.realm.stopWorld());
    await this.realm.startWorld();
    this.watch();
    await this.comeBack(this.admin);
    this.count(how);
  }

  async step() {
    const { realm, random } = this, member = random.pick(this.members), player = this.playerOf(member);
    if (random.chance(0.6)) await this.restart();
    else if (!player || random.chance(75)) await this.play(member);
    else {
      const [name, befall] = random.pick(Object.entries(this.mishaps(member, player)));
      const isCarrier = aurasOn.of(player).some(({ spell }) =>
        SIDES.some((side) => bases[side].carried === spell.id)
      );
      this.count(
        `${name} while ${isCarrier ? "carrying" : seatOf(realm.world, player)?.match.phase ?? "outside"}`,
      );
      await befall();
    }
    await realm.clock.advance(random.chance(0.5) ? 6 * MINUTE : random.pick([150, 150, 1000, 8000]));
    for (const { client } of this.members) client.inbox.length = 0;
  }

  check() {
    const { world } = this.realm, players = [...world.players.values()];
    const carriers = (side) =>
      players.filter((each) => aurasOn.of(each).some(({ spell }) => spell.id === bases[side].carried));
    for (const match of matches.of(world).values()) {
      const places = SIDES.map((side) =>
        carriers(side).filter(({ map }) => map === match.map).length +
        match.map.others.all().filter(({ entry }) => [bases[side].stand, bases[side].dropped].includes(entry))
          .filter(({ motion }) => !motion).length
      );
      // Both are away for 23 s after a capture, and never one alone.
      if (places[0] === 0 && match.phase === "running") match.awaySince ??= world.now;
      if (places[0] > 0 || match.capturesSeen !== match.state(1581) + match.state(1582)) {
        match.awaySince = undefined;
      }
      match.capturesSeen = match.state(1581) + match.state(1582);
      assert.ok(
        places[0] === places[1] && places[0] <= Number(match.phase === "running"),
        `Flags: ${places}`,
      );
      assert.ok(world.now - (match.awaySince ?? world.now) <= 23_000, "The flags never came back");
    }
    for (const player of players) {
      const { id } = player.session.character, seat = seatOf(world, player);
      const mailed = lettersTo(world, id).reduce((sum, { item }) => sum + item.count, 0);
      assert.equal(countIn(itemsOf.of(player), GREEN_IDS.mark) + mailed, this.owed.get(id) ?? 0);
      assert.equal(groupOf(world, player)?.isForBattle, seat && true);
      assert.equal(
        player.fields.hasFlag(UnitField.FLAGS, UnitFlag.CONTROL_LOST),
        seat?.match.phase === "over",
      );
      if (!player.session.isBetweenMaps) assert.equal(seat?.match.map ?? world.map(0), player.map);
      if (!seat) assert.ok(!SIDES.some((side) => carriers(side).includes(player)));
    }
  }

  /** Once all matches have ended, everyone stands free in the valley. */
  async close() {
    const { realm } = this;
    for (const member of this.members) await this.comeBack(member);
    for (const { map } of matches.of(realm.world).values()) {
      await typed(this.admin.client, `.bg stop ${map.copy}`);
    }
    await realm.clock.advance(3 * MINUTE);
    this.check();
    assert.equal(realm.world.copies.size, 0);
    for (const member of this.members) {
      const player = this.playerOf(member);
      assert.deepEqual([player.map.id, isRooted(player), groupOf(realm.world, player)], [
        0,
        false,
        undefined,
      ]);
    }
  }
}

Deno.test("no mix of mishaps leaves anyone stuck, a flag lost or a mark given twice", async () => {
  const counts = {};
  for (const seed of [1, 2, 3]) {
    await using realm = await startRealm({
      seed,
      settings: { logoutSeconds: seed === 1 ? 20 : 0, creaturesAttack: false },
    });
    const run = Object.assign(new Mishaps(realm, new Random(seed)), { counts });
    await run.open();
    for (let step = 0; step < STEPS; step++) {
      await run.step();
      run.check();
    }
    await run.close();
  }
  const seen = (part) => Object.keys(counts).filter((what) => what.includes(part)).length;
  for (const stage of ["preparing", "running", "carrying", "over"]) {
    assert.ok(seen(`while ${stage}`) >= 7, stage);
  }
  assert.ok(counts["won by captures"] > 0 && counts["ended otherwise"] > 0 && counts.crash > 2);
});

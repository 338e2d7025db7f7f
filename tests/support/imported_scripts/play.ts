/** One player in a scenario's setting. The world is arranged directly, and judged by what the client is told. */
import assert from "node:assert/strict";
import { distance, type Point, type Pose, poseOf } from "../../../lib/geometry.ts";
import { isCreature, opponentOf } from "../../../world/features/creatures/api.ts";
import { resurrect } from "../../../world/features/death/afterlife.ts";
import type { Entity, Player, Unit } from "../../../world/kernel/entity.ts";
import { isAlive } from "../../../world/kernel/units.ts";
import { GameObjectField, ObjectField, ObjectType, UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../../world/rules/combat/damage.ts";
import { sendTo } from "../../../world/rules/motion/transit.ts";
import { triggerSpell } from "../../../world/rules/spells/cast.ts";
import { healthOf, restoreVitals } from "../../../world/rules/vitals.ts";
import { invite } from "../groups.ts";
import { startRealm } from "../realm.ts";
import type { SeenObject, WireClient } from "../wire_client.ts";
import { contentFor, type CorpusRows, HEALTH, pointAt, REWARD, type Setting } from "./stand_ins.ts";

export interface Scenario {
  readonly name: string;
  readonly setting: Setting;
  run(play: Play): Promise<void>;
}

export type Play = Awaited<ReturnType<typeof start>>;

/** It fails too where a script threw, or named a text, path or creature that is not there. */
export async function playThrough(
  { setting, run }: Scenario,
  corpus?: CorpusRows,
  seed?: number,
): Promise<void> {
  await using play = await start(setting, corpus, seed);
  await run(play);
  assert.deepEqual([...play.realm.world.unsupported.keys()].filter((what) => /^script \D/.test(what)), []);
}

async function start(setting: Setting, corpus?: CorpusRows, seed?: number) {
  const realm = await startRealm({ seed, content: (starter) => contentFor(starter, setting, corpus) });
  let own = await realm.player();
  const entrance = { ...pointAt(setting.creatures[0].at!), map: setting.map };
  const wait = (seconds: number) => realm.clock.advance(1000 * seconds);
  const onMap = (entry: number, type: number): Entity[] =>
    realm.playerOf(own).map.others.all().filter((each) => each.entry === entry && each.type === type)
      .sort((one, other) => distance(one, own.me.position) - distance(other, own.me.position));
  const seen = (entry: number, type: number): SeenObject[] =>
    [...own.objects.values()].filter((each) => each.type === type && each.words[ObjectField.ENTRY] === entry);

  const play = {
    realm,
    wait,
    get client(): WireClient {
      return own;
    },
    get player(): Player {
      return realm.playerOf(own);
    },
    /** The living ones, nearest first. */
    units: (entry: number) => onMap(entry, ObjectType.CREATURE).filter(isCreature).filter(isAlive),
    unit(entry: number): Unit {
      assert.ok(play.units(entry)[0], `No creature ${entry} is alive`);
      return play.units(entry)[0];
    },
    object: (entry: number) => onMap(entry, ObjectType.GAME_OBJECT)[0],
    /** The living ones that the client knows of. */
    seen: (entry: number) =>
      seen(entry, ObjectType.CREATURE).filter(({ words }) => words[UnitField.HEALTH] > 0),
    seenObjects: (entry: number) => seen(entry, ObjectType.GAME_OBJECT),

    async goTo(place: Pose, client: WireClient = own) {
      const player = realm.playerOf(client);
      sendTo(realm.world, player, { ...poseOf(place), map: setting.map });
      await wait(0.3);
    },
    /** A second player, in the first one's group and at its side. */
    async withMate() {
      const mate = await realm.player();
      await invite(own, mate);
      await play.goTo(play.player, mate);
      return mate;
    },
    /** Without ending a fight. */
    stepTo: (place: Point) => realm.teleport(own, place),
    async door(entry: number) {
      await play.stepTo(play.object(entry));
      return ["open", "shut", "broken"][play.seenObjects(entry)[0].words[GameObjectField.STATE]];
    },
    async use(entry: number) {
      await play.stepTo(play.object(entry));
      own.send(m.CMSG_GAMEOBJ_USE, { guid: play.object(entry).guid });
      await wait(0.3);
    },
    async hurtTo(percent: number, entry: number) {
      const victim = play.unit(entry);
      dealDamage(realm.world, {
        attacker: play.player,
        victim,
        amount: healthOf(victim) - HEALTH * percent / 100,
      });
      await wait(0.5);
    },
    async slay(...entries: number[]) {
      await play.stepTo(play.unit(entries[0]));
      await play.slayAll(entries.map(play.unit));
    },
    async slayAll(victims: readonly Unit[]) {
      for (const victim of victims) {
        dealDamage(realm.world, { attacker: play.player, victim, amount: HEALTH });
      }
      await wait(0.5);
    },
    /** The player dies, and is on its feet again after that long. */
    async wipe(seconds = 15) {
      const { player } = play;
      dealDamage(realm.world, { attacker: player, victim: player, amount: healthOf(player) });
      await wait(seconds);
      resurrect(realm.world, player);
      restoreVitals(player, 1);
      await wait(0.3);
    },
    async castOn(target: Unit, spell: number) {
      triggerSpell(realm.world, spell, { caster: play.player, target });
      await wait(0.3);
    },
    async restart() {
      const { account, guid } = own;
      await realm.stopWorld();
      await realm.startWorld();
      own = await realm.lobby(account);
      await own.enter(guid);
      await wait(0.5);
    },

    /** The options that the creature offers. */
    async talkTo(entry: number) {
      await play.stepTo(play.unit(entry));
      return (await own.ask(
        m.CMSG_GOSSIP_HELLO,
        { npc: play.unit(entry).guid },
        m.SMSG_GOSSIP_MESSAGE,
      )).options;
    },
    async chooseFrom(entry: number) {
      assert.equal((await play.talkTo(entry)).length, 1);
      await own.ask(
        m.CMSG_GOSSIP_SELECT_OPTION,
        { npc: play.unit(entry).guid, option: 0 },
        m.SMSG_GOSSIP_COMPLETE,
      );
    },
    async accept(quest: number, giver: number, client: WireClient = own) {
      await realm.teleport(client, play.unit(giver));
      client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: play.unit(giver).guid, quest });
      await wait(0.3);
    },
    /** It is paid once, however often it asks. */
    async handIn(quest: number, ender: number) {
      await play.stepTo(play.unit(ender));
      for (const _try of [1, 2]) {
        own.send(m.CMSG_QUESTGIVER_CHOOSE_REWARD, { npc: play.unit(ender).guid, quest, choice: 0 });
        await wait(0.3);
      }
      assert.deepEqual(own.takeAll(m.SMSG_QUESTGIVER_QUEST_COMPLETE).map(({ money }) => money), [
        REWARD,
      ]);
    },
    /** What it has been told of its quests since it was last asked. */
    news: (client: WireClient = own) => [
      ...client.takeAll(m.SMSG_QUESTUPDATE_COMPLETE).map(({ quest }) => `${quest} complete`),
      ...client.takeAll(m.SMSG_QUESTUPDATE_FAILED).map(({ quest }) => `${quest} failed`),
    ],

    /** Whether the text has come, without taking it. */
    hasHeard(id: number): boolean {
      const { text, femaleText } = realm.content.broadcastTexts.get(id)!;
      return own.inbox.some(({ message, body }) =>
        message === m.SMSG_MESSAGECHAT && (body as { text: string }).text === (text || femaleText)
      );
    },
    /** These have come, in this order. It takes all that has. */
    assertHeard(...ids: number[]) {
      const due = ids.map((id) => realm.content.broadcastTexts.get(id)!).map(({ text, femaleText }) =>
        text || femaleText
      );
      const said = own.takeAll(m.SMSG_MESSAGECHAT).map(({ text }) => text);
      assert.deepEqual(said.filter((text) => due.includes(text)), due);
    },
    /** The spells that such creatures have cast since it was last asked, each once, by id. */
    castBy(entry: number): number[] {
      const casts = own.takeAll(m.SMSG_SPELL_GO).filter(({ caster }) =>
        Number(caster >> 24n & 0xff_ffffn) === entry
      );
      return [...new Set(casts.map(({ spell }) => spell))].sort((one, other) => one - other);
    },
    /** Stays beside the creature until the test holds, and kills those of its `foes` that come near. */
    async accompany(entry: number, isOver: () => unknown, foes: readonly number[] = [], limitSeconds = 1200) {
      const unit = play.unit(entry), slain: number[] = [];
      for (let waited = 0; !isOver(); waited++) {
        assert.ok(waited < limitSeconds, `Creature ${entry} never got there`);
        if (distance(play.player, unit) > 10) await play.stepTo(unit);
        const near = foes.flatMap(play.units).filter((foe) => opponentOf(foe) === unit);
        slain.push(...near.map(({ entry }) => entry));
        await play.slayAll(near);
        await wait(0.5);
      }
      return slain;
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
  await play.goTo(entrance);
  return play;
}

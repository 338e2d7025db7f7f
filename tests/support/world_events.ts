/** A realm with staff whose calendar can be set, and short ways to take part in its events. */
import type { Content } from "../../data/content/content.ts";
import type { WorldEvent } from "../../data/content/world_events.ts";
import type { Point } from "../../lib/geometry.ts";
import { ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { slayNearest } from "./belongings.ts";
import { startStaff } from "./gm.ts";
import type { RealmOptions } from "./realm.ts";
import type { WireClient } from "./wire_client.ts";

type WorldState = { state: number; value: number };

const NO_SPAWNS = { creature: [], gameObject: [] };

export function eventsOf(...events: Partial<WorldEvent>[]): Content["worldEvents"] {
  return new Map(
    events.map((
      { id = 0, ...more },
    ) => [id, { id, name: `E${id}`, brings: NO_SPAWNS, removes: NO_SPAWNS, ...more }]),
  );
}

/** From a date such as `2027-01-04T12:00`. */
export function utc(date: string): number {
  return Date.parse(`${date.includes("T") ? date : `${date}T00:00`}Z`);
}

/** Ann, an administrator, is `me`: after a restart that is her new client. */
export async function startFestival({ settings, ...options }: RealmOptions = {}) {
  const staff = await startStaff({ ...options, settings: { creaturesAttack: false, ...settings } });
  const { realm } = staff, { clock } = realm, states = new Map<number, number>();
  const festival = {
    ...staff,
    me: staff.ann,
    async jumpTo(date: string | number) {
      clock.setCalendar(typeof date === "string" ? utc(date) : date);
      await clock.advance(200);
    },
    async restart(whileDown?: () => unknown) {
      const { account, name, guid } = festival.me;
      await realm.stopWorld();
      await whileDown?.();
      await realm.startWorld();
      festival.me = Object.assign(await realm.lobby(account), { name });
      await festival.me.enter(guid);
      await clock.advance(200);
    },
    async goTo(place: Point) {
      await realm.teleport(festival.me, place);
      await clock.advance(200);
    },
    /** The ids that `.event list` gives. */
    async running(): Promise<number[]> {
      const { text } = await staff.operator("event list");
      return [...text.matchAll(/^(\d+) - /gm)].map(([, id]) => Number(id));
    },
    /** Living creatures in sight, or below zero game objects. */
    count(entry: number): number {
      const type = entry < 0 ? ObjectType.GAME_OBJECT : ObjectType.CREATURE;
      return [...festival.me.objects.values()].filter((each) =>
        each.type === type && each.words[ObjectField.ENTRY] === Math.abs(entry) &&
        (entry < 0 || each.words[UnitField.HEALTH] > 0)
      ).length;
    },
    /** World states as the client has been told them. */
    states(...ids: number[]): (number | undefined)[] {
      for (const { message, body } of festival.me.inbox) {
        if (message === m.SMSG_INIT_WORLD_STATES) states.clear();
        else if (message !== m.SMSG_UPDATE_WORLD_STATE) continue;
        const told = body as WorldState & { states?: WorldState[] };
        for (const { state, value } of told.states ?? [told]) states.set(state, value);
      }
      return ids.map((id) => states.get(id));
    },
    /** Waits for one to be in sight. */
    async slay(entry: number) {
      await clock.until(() => festival.count(entry) > 0);
      await slayNearest(realm, festival.me, entry);
      await clock.advance(200);
    },
    /** Takes the quest and hands it in, and says whether it was rewarded. */
    async doQuest(giver: number, quest: number): Promise<boolean> {
      const { me } = festival, { guid: npc, position } = me.nearest(giver);
      await festival.goTo(position);
      me.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest });
      me.send(m.CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest, choice: 0 });
      await clock.advance(200);
      return me.takeAll(m.SMSG_QUESTGIVER_QUEST_COMPLETE).length > 0;
    },
    /** Chooses its first option, and says whether it had one. */
    async talkTo(entry: number): Promise<boolean> {
      const { me } = festival, { guid: npc, position } = me.nearest(entry);
      await festival.goTo(position);
      const { options } = await me.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE);
      for (const _ of [1, 2]) me.send(m.CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 });
      await clock.advance(200);
      return options.length > 0;
    },
  };
  return festival;
}

export function heard(client: WireClient): string {
  return client.takeAll(m.SMSG_MESSAGECHAT).map(({ text }) => text).join("\n");
}

import type { Clock } from "../../lib/clock.ts";
import { keepWithin } from "../../lib/maps.ts";
import { LiveView } from "../contract/live_view.ts";
import type { BridgeEvent, EventData } from "../contract/events.ts";
import type { GroupView } from "../contract/group_view.ts";
import type * as Seen from "../contract/view.ts";
import { notInWorld } from "./errors.ts";
import { invasionIn, type InvasionView } from "./invasion.ts";
import { type Hazard, hazardsIn } from "./hazards.ts";
import { roundedPosition, type Unit, unitOf, type UnitTest, unitTest } from "./units.ts";

const KEPT_CHAT_LINES = 200;
const KEPT_NAMES = 2000;

export interface Self extends Omit<Seen.SelfView, "pos"> {
  readonly position: Seen.Position;
}

export type ChatEntry = EventData["SMSG_MESSAGECHAT"] & { readonly seq: number; readonly ts: number };

export class State {
  readonly #clock: Clock;
  readonly #chat: ChatEntry[] = [];
  readonly #pastNames = new Map<Seen.Guid, string>();
  #view: LiveView | undefined;
  #aheadMs = 0;
  #run: string | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether the character is in the world. While it is not, the other reads throw. */
  get inWorld(): boolean {
    return this.#view !== undefined;
  }

  /** Our own character. */
  get self(): Self {
    const { pos, ...self } = this.peek().self;
    return { ...self, position: roundedPosition(pos) };
  }

  /** What is in sight, nearest first. */
  units(filter: UnitTest = {}): Unit[] {
    const { objects, self } = this.peek();
    return Object.values(objects).map((object) => unitOf(object, self.pos)).filter(unitTest(filter))
      .sort((a, b) => a.distance - b.distance);
  }

  /** The nearest that passes the filter. */
  closest(filter?: UnitTest): Unit | undefined {
    return this.units(filter)[0];
  }

  /** One thing in sight, ourselves included, as it is now. */
  unit(guid: Seen.Guid): Unit | undefined {
    const { objects, self } = this.peek(), object = guid === self.guid ? self : objects[guid];
    return object && unitOf(object, self.pos);
  }

  /** What we have selected, if it is in sight. */
  get target(): Unit | undefined {
    return this.unit(this.self.targetGuid ?? "");
  }

  /** The name of something that is or lately was in sight. */
  nameOf(guid: Seen.Guid): string | undefined {
    return (this.#view && this.unit(guid)?.name) ?? this.#pastNames.get(guid);
  }

  /** Harmful ground, and enemies' casts that will strike all round them. Nearest first. */
  hazards(): Hazard[] {
    return hazardsIn(this.peek());
  }

  /** The buffs and debuffs on a unit in sight. */
  aurasOf(guid: Seen.Guid): readonly Seen.AuraView[] {
    return this.unit(guid)?.auras ?? [];
  }

  /** What we carry and wear. */
  bag(): Seen.InventoryView {
    return this.peek().inventory;
  }

  /** Every item: worn, worn bags, then carried. */
  get inventory(): Seen.ItemView[] {
    const { equipment, bags, items } = this.bag();
    return [...equipment, ...bags, ...items];
  }

  /** In copper. */
  get money(): number {
    return this.self.money;
  }

  /** Experience within this level. */
  get xp(): number {
    return this.self.xp;
  }

  /** The experience at which the next level comes. */
  get nextLevelXp(): number {
    return this.self.nextLevelXp;
  }

  /** Our party or raid. */
  get group(): GroupView | undefined {
    return this.self.group;
  }

  /** One of the zone's numbers behind scores, flags and towers; 0 where it has no such. */
  worldState(stateId: number): number {
    return this.peek().self.worldStates?.[stateId] ?? 0;
  }

  /** Battles won, and the `fronts` under attack. */
  get invasion(): InvasionView {
    return invasionIn(this.peek().self.worldStates);
  }

  /** The quests that we are on. */
  get questLog(): readonly Seen.QuestLogEntry[] {
    return this.peek().questLog;
  }

  /** One of them. */
  quest(questId: number): Seen.QuestLogEntry | undefined {
    return this.questLog.find((quest) => quest.questId === questId);
  }

  /** The spell book. */
  spells(): readonly Seen.KnownSpell[] {
    return this.peek().spells;
  }

  /** One spell, if we know it. */
  spell(spellId: number): Seen.KnownSpell | undefined {
    return this.spells().find((spell) => spell.spellId === spellId);
  }

  /** The spells that are not ready. */
  cooldowns(now: number = this.now()): Seen.SpellCooldown[] {
    return this.peek().cooldowns.filter(({ readyAt }) => readyAt > now);
  }

  /** The latest lines of chat, newest last. */
  get chat(): readonly ChatEntry[] {
    return this.#chat;
  }

  /** The bridge's time, to compare with `readyAt`, `expiresAt` and an event's `ts`. */
  now(): number {
    return this.#clock.unixMs() + this.#aheadMs;
  }

  /** The whole view, which later events leave as it is. */
  snapshot(): Seen.View {
    if (!this.#view) throw notInWorld();
    return this.#view.snapshot();
  }

  /** The whole view at less cost, but the next event may change its `objects`. */
  peek(): Seen.View {
    if (!this.#view) throw notInWorld();
    return this.#view.current;
  }

  // What printing `state` shows, since getters are not printed.
  toJSON(): object {
    return this.inWorld
      ? { self: this.self, target: this.target, questLog: this.questLog }
      : { inWorld: false };
  }

  // For the stream alone.
  fold({ opcode, data, seq, ts }: BridgeEvent): void {
    // Delay only makes the bridge's clock look slower, so the highest reading is the truest.
    this.#aheadMs = Math.max(
      ts - this.#clock.unixMs(),
      opcode === "WB_SESSION_STATE" ? -Infinity : this.#aheadMs,
    );
    if (opcode === "WB_SESSION_STATE") this.#restart(data);
    else if (opcode === "WB_SESSION_ENDED") this.#view = undefined;
    else if (opcode === "WB_VIEW" && this.#view) {
      for (const guid of data.gone ?? []) this.#remember(guid);
      this.#view.apply(data);
    } else if (opcode === "SMSG_MESSAGECHAT" && this.#chat.push({ ...data, seq, ts }) > KEPT_CHAT_LINES) {
      this.#chat.shift();
    }
  }

  #restart({ run, view }: EventData["WB_SESSION_STATE"]): void {
    // Another run numbers its events afresh, and old lines must come before all of them.
    if (run !== this.#run) this.#chat.forEach((line, index) => this.#chat[index] = { ...line, seq: 0 });
    this.#run = run;
    this.#view = view && new LiveView(view);
  }

  #remember(guid: Seen.Guid): void {
    const name = this.nameOf(guid);
    if (name) this.#pastNames.set(guid, name);
    keepWithin(this.#pastNames, KEPT_NAMES);
  }
}

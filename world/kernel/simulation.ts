import { WireError } from "../../lib/bytes.ts";
import { ObjectType } from "../protocol/fields.ts";
import type { Packet } from "../protocol/framing.ts";
import { HighGuid, makeGuid } from "../protocol/guid.ts";
import { Opcode, opcodeName } from "../protocol/opcodes.ts";
import { MAX_BEHIND_MS } from "./effort.ts";
import type { Player } from "./entity.ts";
import type { Outcome } from "./errands.ts";
import {
  calendarSet,
  characterDeleted,
  characterRenamed,
  connectionLost,
  entering,
  sentAfterLogout,
  settlingDeaths,
  thinking,
} from "./events.ts";
import { accessChanged, type OperatorCommand, operatorCommanded, pluginOrdered } from "./operators.ts";
import { reading } from "./parts.ts";
import type { Ports, StartState } from "./ports.ts";
import { PACKET_BREAK } from "./post.ts";
import type { CharacterIdentity, SaveBatch, SavedCharacter } from "./saved.ts";
import { SaveTurns } from "./save_turns.ts";
import { SAVE_CYCLE_MS } from "./saving.ts";
import { type Outlet, Session, type SessionAccount } from "./session.ts";
import { standingStill } from "./units.ts";
import { type Feature, TICK_MS, World } from "./world.ts";

interface Entry {
  readonly character: SavedCharacter;
  readonly outlet: Outlet;
  readonly account?: SessionAccount;
}

export type Input =
  | Entry & { readonly kind: "enter" }
  | OperatorCommand & { readonly kind: "command" }
  | { readonly kind: "plugin"; readonly order: unknown }
  | { readonly kind: "outcome"; readonly id: number; readonly outcome: Outcome<unknown> }
  | { readonly kind: "packet"; readonly characterId: number; readonly packet: Packet }
  /** `disconnect` may leave the character in the world for a while; `evict` does not. */
  | { readonly kind: "disconnect" | "evict"; readonly characterId: number }
  | { readonly kind: "level"; readonly characterId: number; readonly level: number }
  | { readonly kind: "created" | "renamed"; readonly character: CharacterIdentity }
  | { readonly kind: "deleted"; readonly characterId: number }
  | { readonly kind: "saving"; readonly isWorking: boolean }
  | { readonly kind: "calendar"; readonly unixMs: number };

export const PHASES = [
  "inputs",
  "commands",
  "timers",
  "thinking",
  "deaths",
  "sight",
  "encode",
  "flush",
] as const;
export type Phase = typeof PHASES[number];

export const COMMANDS_PER_TICK = 50;

/** A world as a synchronous function of its start state and each tick's inputs. */
export class Simulation {
  readonly world: World;
  /** Real time spent in each phase so far. */
  readonly phaseMs = Object.fromEntries(PHASES.map((phase) => [phase, 0])) as Record<Phase, number>;
  /** With the time since which some have been waiting. */
  readonly #withCommands = new Map<Player, number>();
  readonly #sessions = new Set<Session>();
  readonly #saveTurns = new SaveTurns(SAVE_CYCLE_MS / TICK_MS);

  constructor(start: StartState, features: readonly Feature[], private readonly ports: Ports) {
    const world = this.world = new World(start, ports.fault);
    world.on(entering.appearing, (player) => this.#appear(player));
    for (const feature of features) feature(world);
  }

  tick(inputs: readonly Input[]): void {
    const world = this.world;
    world.now += TICK_MS;
    this.#phase("inputs", () => inputs.forEach((input) => world.guard(undefined, () => this.#take(input))));
    this.#phase("commands", () => this.#runCommands());
    this.#phase("timers", () => this.#runTimers());
    this.#phase("thinking", () => world.emit(thinking, undefined));
    this.#phase("deaths", () => world.emit(settlingDeaths, undefined));
    this.#phase("sight", () => world.sight.update(world.now));
    this.#phase("encode", () => world.replication.sendChanges());
    this.#phase("flush", () => this.#flush());
  }

  #phase(phase: Phase, work: () => void): void {
    const began = this.ports.stopwatch();
    this.world.guard(undefined, work);
    this.phaseMs[phase] += this.ports.stopwatch() - began;
  }

  #take(input: Input): void {
    const world = this.world;
    switch (input.kind) {
      case "enter":
        return this.#enter(input);
      case "command":
        return void world.emit(operatorCommanded, input);
      case "plugin":
        return void world.emit(pluginOrdered, input.order);
      case "outcome":
        return world.errands.settle(input.id, input.outcome);
      case "created":
        return world.roster.add(input.character);
      case "renamed":
        world.roster.add(input.character);
        return void world.emit(characterRenamed, input.character.id);
      case "deleted":
        world.roster.remove(input.characterId);
        return void world.emit(characterDeleted, input.characterId);
      case "saving":
        return void (world.saving.isWorking = input.isWorking);
      case "calendar":
        world.startUnixMs = input.unixMs - world.now;
        return world.emit(calendarSet, undefined);
    }
    const player = world.players.get(input.characterId);
    if (!player) {
      return void (input.kind === "packet" && this.#takeFromAbsent(input.characterId, input.packet));
    }
    if (input.kind === "packet") {
      player.session.inbox.push(input.packet);
      this.#withCommands.getOrInsert(player, world.now);
    } else if (input.kind === "level") {
      player.session.account = { ...player.session.account, level: input.level };
      world.emit(accessChanged, player);
    } else if (input.kind === "evict") world.dismiss(player);
    else world.guard(player, () => world.emit(connectionLost, player));
  }

  #takeFromAbsent(characterId: number, packet: Packet): void {
    const character = this.world.roster.get(characterId);
    if (character && packet.opcode === Opcode.CMSG_UPDATE_ACCOUNT_DATA) {
      this.world.emit(sentAfterLogout, { character, packet });
    }
  }

  #enter({ character: { parts, ...character }, outlet, account }: Entry): void {
    const world = this.world;
    if (world.players.has(character.id)) return outlet.departed("refused");
    world.roster.add(character);
    const player = world.create(ObjectType.PLAYER, makeGuid(HighGuid.PLAYER, character.id)) as Player;
    player.session = new Session(character, Object.keys(parts).length === 0, outlet, account);
    player.motion = standingStill(player);
    player.owner = player;
    try {
      world.parts.load(player, parts);
      const enter = (): void => Object.values(entering).forEach((step) => world.emit(step, player));
      if (Object.keys(parts).length === 0) enter();
      else reading("What was saved of it", enter);
    } catch (error) {
      // Half a character must never be saved over a whole one.
      this.ports.fault(error, character.name);
      world.remove(player);
      return outlet.departed("refused");
    }
    world.players.set(character.id, player);
    this.#sessions.add(player.session);
    this.#saveTurns.add(player);
  }

  #appear(player: Player): void {
    const world = this.world;
    world.place(player, player.map, player);
    world.replication.show(player, [player], world.now);
    player.session.enqueue(PACKET_BREAK);
    world.sight.refresh(player, world.now);
  }

  #runCommands(): void {
    const world = this.world;
    world.effort.beginTick();
    for (const [player, since] of this.#withCommands) {
      world.guard(player, () => this.#serve(player, since));
      if (player.session.inbox.length === 0) this.#withCommands.delete(player);
    }
  }

  #serve(player: Player, waitingSince: number): void {
    const world = this.world, { effort } = world, { session } = player, { inbox } = session;
    if (world.now - waitingSince > MAX_BEHIND_MS) throw new WireError("it asks for more than it is served");
    effort.beginTurn(session, world.now / TICK_MS);
    for (let left = COMMANDS_PER_TICK; left > 0 && inbox.length > 0 && effort.allowsMore(session); left--) {
      const packet = inbox.shift()!;
      if (!world.handlers.dispatch(player, packet)) world.countUnsupported(opcodeName(packet.opcode));
      effort.charge(session);
    }
  }

  #runTimers(): void {
    const { timers, now } = this.world;
    for (let action; (action = timers.takeDue(now));) action();
  }

  #flush(): void {
    const world = this.world, departing = [...world.departing];
    for (const [player] of departing) {
      world.remove(player);
      world.players.delete(player.session.character.id);
      this.#withCommands.delete(player);
      this.#saveTurns.remove(player);
    }
    this.#save(departing.map(([player]) => player));
    for (const errand of world.errands.takeAsked()) this.ports.errand?.(errand);
    world.post.deliver(this.#sessions);
    for (const [player, how] of departing) {
      world.departing.delete(player);
      this.#sessions.delete(player.session);
      player.session.outlet.departed(how);
    }
  }

  #save(leaving: readonly Player[]): void {
    const world = this.world, records = world.records.takeChanges();
    const { saved, waiting } = world.saving.takeUrgent(records.length > 0);
    const due = new Set([...leaving, ...saved.filter((player) => !player.isGone)]);
    for (const player of this.#saveTurns.at(world.now / TICK_MS)) due.add(player);

    const characters: SaveBatch["characters"][number][] = [];
    for (const player of due) {
      world.guard(player, () => {
        const parts = world.parts.takeChanges(player, player.isGone);
        if (parts) characters.push({ id: player.session.character.id, parts });
      });
    }
    const moves = world.saving.takeMoves();
    if (characters.length + records.length + moves.length > 0) {
      this.ports.save({ characters, records, moves, counters: { ...world.counters } });
    }
    for (const { session } of waiting) session.outlet.holdUntilCommitted();
  }
}

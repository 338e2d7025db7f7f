/** A simulation with no sockets or database, full of hunters, whose ticks are timed. */
import type { Geography } from "../../../data/client/geography.ts";
import type { Content } from "../../../data/content/content.ts";
import { Random } from "../../../lib/random.ts";
import { PLACE } from "../../../world/features/characters/api.ts";
import { creatureKilled } from "../../../world/features/creatures/api.ts";
import { levelUp } from "../../../world/features/progress/api.ts";
import { GAME } from "../../../world/game.ts";
import { writeSaved } from "../../../world/kernel/parts.ts";
import { type Input, type Phase, PHASES, Simulation } from "../../../world/kernel/simulation.ts";
import { TICK_MS } from "../../../world/kernel/world.ts";
import { HeaderCipher } from "../../../world/protocol/cipher.ts";
import { RaceId } from "../../../world/protocol/codes/units.ts";
import { CLIENT_HEADER_BYTES, encodePacket, SERVER_HEADER_BYTES } from "../../../world/protocol/message.ts";
import { spellLanded } from "../../../world/rules/spells/state.ts";
import { FIRST_VALLEY } from "./content.ts";
import { CLASSES, Hunter, TURN_MS } from "./hunter.ts";

export interface Play {
  readonly tickMs: readonly number[];
  /** Of the whole process, with its collector, while ticks ran. */
  readonly cpuMs: number;
  readonly phaseMs: Readonly<Record<Phase, number>>;
  readonly kills: number;
  readonly casts: number;
  readonly bytesSent: number;
}

export const PLAYERS_PER_VALLEY = 50;
const LEVEL = 6;
const JOINING_PER_TICK = 10;
const TICKS_PER_TURN = TURN_MS / TICK_MS;
const LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
const SETTINGS = {
  logoutSeconds: 20,
  creaturesAttack: true,
  mailDelaySeconds: 3600,
  auctionBotLots: 0,
  charterSignatures: 9,
  motd: "",
};

export class SimulatedRealm {
  readonly #simulation: Simulation;
  readonly #random = new Random(1);
  readonly #hunters: Hunter[] = [];
  #inputs: Input[] = [];
  #ticksPlayed = 0;
  #counts = { kills: 0, casts: 0, bytesSent: 0 };

  constructor(private readonly ground: { content: Content; geography: Geography }, players: number) {
    const start = { ...ground, settings: SETTINGS, seed: 1, unixMs: Date.UTC(2006, 8, 26), counters: {} };
    this.#simulation = new Simulation(start, GAME, {
      save: () => {},
      fault: (error) => {
        throw error;
      },
      stopwatch: () => performance.now(),
    });
    const { world } = this.#simulation;
    world.on(creatureKilled, () => this.#counts.kills++);
    world.on(spellLanded, () => this.#counts.casts++);
    for (let first = 1; first <= players; first += JOINING_PER_TICK) {
      const ids = Array.from(
        { length: Math.min(JOINING_PER_TICK, players - first + 1) },
        (_, i) => first + i,
      );
      this.#simulation.tick(ids.map((id) => this.#entry(id)));
      for (const id of ids) this.#takeOver(id);
    }
  }

  play(seconds: number): Play {
    const simulation = this.#simulation, before = { ...simulation.phaseMs }, tickMs: number[] = [];
    this.#counts = { kills: 0, casts: 0, bytesSent: 0 };
    let cpuMs = 0;
    for (let tick = 0; tick < 1000 * seconds / TICK_MS; tick++) {
      for (let i = this.#ticksPlayed++ % TICKS_PER_TURN; i < this.#hunters.length; i += TICKS_PER_TURN) {
        this.#hunters[i].takeTurn();
      }
      const inputs = this.#inputs, usage = process.cpuUsage(), began = performance.now();
      this.#inputs = [];
      simulation.tick(inputs);
      tickMs.push(performance.now() - began);
      const { user, system } = process.cpuUsage(usage);
      cpuMs += (user + system) / 1000;
    }
    const phaseMs = Object.fromEntries(
      PHASES.map((phase) => [phase, simulation.phaseMs[phase] - before[phase]]),
    );
    return { tickMs, cpuMs, phaseMs: phaseMs as Record<Phase, number>, ...this.#counts };
  }

  /** It starts beside something of its valley that wanders, as prey does. */
  #entry(id: number): Input {
    const map = FIRST_VALLEY + Math.floor((id - 1) / PLAYERS_PER_VALLEY),
      cipher = new HeaderCipher(new Uint8Array(40));
    const { x, y, z } = this.#random.pick(this.#hauntsOn(map));
    const parts = { [PLACE.name]: writeSaved(PLACE, { map, x, y, z, orientation: 0 }) };
    const identity = {
      id,
      accountId: id,
      name: `Hunter${id}`,
      race: RaceId.HUMAN,
      gender: 0,
      appearance: LOOKS,
    };
    return {
      kind: "enter",
      character: { ...identity, class: CLASSES[id % CLASSES.length], parts },
      outlet: {
        write: (packets) => {
          cipher.sealPackets(packets, SERVER_HEADER_BYTES);
          this.#counts.bytesSent += packets.length;
        },
        holdUntilCommitted: () => {},
        departed: () => {},
      },
    };
  }

  readonly #haunts = new Map<number, Content["creatureSpawns"]>();

  #hauntsOn(map: number): Content["creatureSpawns"] {
    return this.#haunts.getOrInsertComputed(
      map,
      () =>
        this.ground.content.creatureSpawns.filter((spawn) => spawn.map === map && spawn.wanderDistance > 0),
    );
  }

  #takeOver(characterId: number): void {
    const { world } = this.#simulation, player = world.players.get(characterId)!;
    for (let level = 1; level < LEVEL; level++) levelUp(world, player);
    this.#hunters.push(
      new Hunter(world, player, this.#random, (message, body) => {
        const packet = {
          opcode: message.opcode,
          body: encodePacket(message, body).subarray(CLIENT_HEADER_BYTES),
        };
        this.#inputs.push({ kind: "packet", characterId, packet });
      }),
    );
  }
}

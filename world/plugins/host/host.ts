/** Runs the plugins within the simulation, and carries out operators' orders. */
import { entering } from "../../kernel/events.ts";
import { pluginOrdered } from "../../kernel/operators.ts";
import type { Records } from "../../kernel/records.ts";
import type { Feature, World } from "../../kernel/world.ts";
import { playerSettled } from "../contract/events.ts";
import { offerCommands, takenWord } from "./commands.ts";
import { Deeds } from "./deeds.ts";
import { hearEvents } from "./hearing.ts";
import { offerMenus } from "./menus.ts";
import {
  EMPTY_LEDGER,
  LOG_FOR_PLUGIN,
  type NumberedOrder,
  type Order,
  type PluginRecord,
  PLUGINS,
  REPORT_ON_ORDER,
} from "./orders.ts";
import { Plugin, type PluginPorts, type Surroundings } from "./plugin.ts";
import { pluginStorage, purgeStorage } from "./storage.ts";

/** It is wired last, so that plugins hear events after the game has, and their commands come after its own. */
export function pluginHost(ports: PluginPorts): Feature {
  return (world) => void new Host(world, ports);
}

export function recordOf(world: World, name: string): PluginRecord | undefined {
  return world.records.of(PLUGINS).values().find((record) => record.name === name);
}

class Host {
  readonly #around: Surroundings;
  readonly #records: Records<PluginRecord>;
  readonly #running = new Map<string, Plugin>();
  #wiring = new DisposableStack();

  constructor(private readonly world: World, ports: PluginPorts) {
    const deeds = new Deeds(world);
    const onBroken = (plugin: Plugin, cause: string): void =>
      deeds.add([
        () =>
          this.#running.get(plugin.manifest.name) === plugin && this.#disable(plugin.manifest.name, cause),
      ]);
    this.#around = { world, ports, deeds, onBroken };
    this.#records = world.records.of(PLUGINS);
    pluginStorage(world);
    world.on(
      entering.done,
      (player) => deeds.add([() => player.isGone || world.emit(playerSettled, player)]),
    );
    world.on(pluginOrdered, (given) => {
      const { id, ...order } = given as NumberedOrder;
      let refusal: string | undefined = "The server met a fault, which it has logged.";
      world.guard(undefined, () => refusal = this.#obey(order));
      world.errands.ask(REPORT_ON_ORDER, { id, refusal });
    });
  }

  /** Gives the cause of a refusal. */
  #obey(order: Order): string | undefined {
    if (order.verb === "load") return this.#load(order);
    if (order.verb === "disable") this.#disable(order.name, order.cause);
    else this.#uninstall(order.name, order.purge);
  }

  /** The old one runs on until the new one has loaded. */
  #load({ source, path, grants, isEnabled }: Order & { verb: "load" }): string | undefined {
    const { world } = this, { manifest } = source, { name } = manifest, old = recordOf(world, name);
    const storageId = old?.storageId || world.nextNumber("plugin storage");
    const plugin = new Plugin(this.#around, source, storageId), fault = plugin.load();
    if (fault) return fault;
    const word = takenWord(world, plugin, this.#running.get(name));
    if (word) return `${source.file}: The command .${word} is the game's, or another plugin's.`;
    this.#stop(name);
    if (isEnabled) {
      plugin.start(old?.ledger ?? EMPTY_LEDGER);
      this.#running.set(name, plugin);
      this.#rewire();
    }
    const id = old?.id ?? world.nextNumber("plugin"),
      installed = path === undefined ? undefined : { ...source, path };
    const ledger = isEnabled ? plugin.creations.ledger : old?.ledger ?? EMPTY_LEDGER;
    this.#records.set(id, { id, name, installed, manifest, isEnabled, grants, storageId, ledger });
  }

  #disable(name: string, cause?: string): void {
    const record = recordOf(this.world, name);
    if (!record?.isEnabled) return;
    this.#stop(name);
    this.#records.set(record.id, { ...record, isEnabled: false, cause });
    if (cause) {
      this.world.errands.ask(LOG_FOR_PLUGIN, { plugin: name, level: "error", text: `Disabled. ${cause}` });
    }
  }

  #uninstall(name: string, purge: boolean): void {
    const record = recordOf(this.world, name);
    if (!record) return;
    this.#stop(name);
    if (purge) {
      purgeStorage(this.world, record.storageId);
      return this.#records.delete(record.id);
    }
    const gone = {
      installed: undefined,
      isEnabled: false,
      cause: undefined,
      grants: [],
      ledger: EMPTY_LEDGER,
    };
    this.#records.set(record.id, { ...record, ...gone });
  }

  #stop(name: string): void {
    this.#running.get(name)?.stop();
    if (this.#running.delete(name)) this.#rewire();
  }

  /** By name, so that their order is the same after a restart. */
  #rewire(): void {
    const plugins = [...this.#running.keys()].sort().map((name) => this.#running.get(name)!);
    this.#wiring.dispose();
    this.#wiring = new DisposableStack();
    for (const wire of [hearEvents, offerMenus, offerCommands]) wire(this.world, plugins, this.#wiring);
  }
}

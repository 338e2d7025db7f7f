/** Answers the routes of `routes.ts`. */
import { handle, type Handled } from "../../lib/control/route.ts";
import { revision } from "../../lib/revision.ts";
import { ownUsage } from "../../lib/usage.ts";
import type { WorldServer } from "../server.ts";
import { figuresOf } from "./figures.ts";
import { inspectionRoutes, type InspectionSources, playersByName } from "./inspection.ts";
import { pluginRoutes } from "./plugin_routes.ts";
import { LIST_COMMANDS, ONLINE, RUN_COMMAND, STATUS } from "./routes.ts";
import { onlinePlayer } from "./views.ts";

export function worldRoutes(server: WorldServer, realmId: number, sources: InspectionSources): Handled[] {
  const { simulation: { world }, meter } = server;
  return [
    handle(STATUS, ({ seconds }) => {
      const { players, connections, isSaving } = figuresOf(server);
      return {
        realmId,
        revision: revision(),
        uptimeSeconds: Math.floor(world.now / 1000),
        players,
        connections,
        isSaving,
        residentBytes: ownUsage().residentBytes,
        tick: meter.spread(seconds),
      };
    }),
    handle(ONLINE, (_, caller) => {
      const shown = server.seats().filter(({ level }) => level <= caller.level);
      const hosts = new Map(shown.map(({ accountName, host }) => [accountName, host]));
      return playersByName(world).map((player) => ({
        ...onlinePlayer(world, player),
        address: hosts.get(player.session.account.name),
      }));
    }),
    handle(LIST_COMMANDS, (_, caller) => server.commands.filter(({ level }) => level <= caller.level)),
    handle(RUN_COMMAND, ({ line, on }, caller) => {
      // A command that needs no character would run all the same, with the end of its text gone.
      if (on === undefined || world.roster.named(on.normalize("NFC"))) {
        return server.command(line, { ...caller, on });
      }
      const hint = `If "on ${on}" is part of a text, put that text in quotes.`;
      return { ok: false, lines: [`There is no character named ${JSON.stringify(on)}. ${hint}`] };
    }),
    ...pluginRoutes(server.plugins),
    ...inspectionRoutes(world, meter, sources),
  ];
}

/** Passes the world's events to the plugins that listen. One that nobody listens to is not even subscribed. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { EVENTS, type Raise } from "../contract/events.ts";
import type { Plugin } from "./plugin.ts";
import type { Hearing } from "./run.ts";

/** Each hears what the one before has left, and none hears what one before has vetoed. */
export function hearEvents(world: World, plugins: readonly Plugin[], undo: DisposableStack): void {
  Object.entries(EVENTS).forEach(([name, event], index) => {
    const listeners = plugins.filter(({ declarations }) => declarations.traceOfEvent.has(name));
    if (listeners.length === 0) return;
    const fieldNames = Object.keys(event.fields), names = ["player", ...fieldNames];
    const askedAt = new WeakMap<Player, number>();
    const raise: Raise = (player, fields) => {
      if (!world.players.has(player.session.character.id)) return fields;
      const isAtWill = event.veto !== undefined && !event.isOwed?.(fields);
      const isPestering = isAtWill && askedAt.get(player) === world.now;
      if (isAtWill) askedAt.set(player, world.now);
      for (const plugin of listeners) {
        // A plugin with no fuel vetoes nothing, so a flood of requests must not use it up.
        if (isPestering && !plugin.hasFuelToSpare) return undefined;
        const run = plugin.begin("acting", player), hearing: Hearing = run.hearing = { event, names };
        const message = [index, player.session.character.id, ...fieldNames.map((each) => fields[each])];
        if (plugin.attempt(run, message, plugin.declarations.traceOfEvent.get(name)) === undefined) continue;
        if (hearing.isVetoed) return undefined;
        if (hearing.changes) fields = { ...fields, ...hearing.changes };
      }
      return fields;
    };
    undo.defer(world.on(event.source, (payload) => event.relay(payload, raise, world)));
  });
}

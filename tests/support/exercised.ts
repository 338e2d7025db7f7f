/** Notes which entries of the game's tables the tests make run, where `tests/long/coverage_test.ts` asks for it. */
import { appendFileSync } from "node:fs";
import type { Spell } from "../../data/client/tables.ts";
import type { Kind } from "../../tools/coverage_tables.ts";
import { scriptCommands } from "../../world/features/db_scripts/api.ts";
import { aiActions } from "../../world/features/event_ai/api.ts";
import { known, spellsInBook } from "../../world/features/spellbook/api.ts";
import { isPlayer } from "../../world/kernel/entity.ts";
import { entityLeaving } from "../../world/kernel/events.ts";
import { World } from "../../world/kernel/world.ts";
import { auraEnded } from "../../world/rules/auras/auras.ts";
import { auraKinds } from "../../world/rules/auras/kinds.ts";
import { effectKinds } from "../../world/rules/spells/effects.ts";
import { isPassive } from "../../world/rules/spells/traits.ts";

export const EXERCISED_FILE = "MANGOSAUR_TEST_EXERCISED";

const file = Deno.env.get(EXERCISED_FILE), noted = new Set<string>();

export function watchTables(world: World): void {
  if (!file) return;
  const { handlers, content } = world, dispatch = handlers.dispatch.bind(handlers);
  handlers.dispatch = (player, packet) => {
    note("Client messages", packet.opcode);
    return dispatch(player, packet);
  };
  watch(effectKinds.of(world), (id) => note("Spell effects", id));
  watch(auraKinds.of(world), (id) => note("Aura types", id));
  watch(aiActions.of(world), (id) => note("EventAI actions", id));
  watch(scriptCommands.of(world), (id) => note("Script commands", id));
  watch(content.conditions, (_, condition) => condition && note("Conditions", condition.type));
  // These effects act through an aura, or by being known.
  const noteEffects = ({ effects }: Spell): void =>
    effects.forEach(({ type }) => note("Spell effects", type));
  world.on(auraEnded, ({ spell }) => noteEffects(spell));
  world.on(
    entityLeaving,
    (entity) =>
      isPlayer(entity) && known.find(entity) &&
      spellsInBook(world, entity).filter(isPassive).forEach(noteEffects),
  );
  // A row's chance is read only as it fires.
  for (const row of [...content.aiEvents.values()].flat()) {
    const { chance } = row;
    Object.defineProperty(row, "chance", { get: () => (note("EventAI events", row.type), chance) });
  }
}

function watch<T>(table: ReadonlyMap<number, T>, onUse: (id: number, entry: T | undefined) => void): void {
  table.get = (id) => {
    const entry = Map.prototype.get.call(table, id);
    onUse(id, entry);
    return entry;
  };
}

function note(kind: Kind, id: number): void {
  const line = `${kind} ${id}\n`;
  if (!noted.has(line)) appendFileSync(file!, line);
  noted.add(line);
}

/** Creatures that are of another kind, or look different, during an event. */
import type { CreatureChange } from "../../../data/content/world_events.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { castSpell, changeTemplate, equip, isCreature, setDisplay } from "../creatures/api.ts";
import { spawned, spawnIdOf } from "../spawns/api.ts";
import { isUnderWay } from "./api.ts";
import { eventsChanged } from "./state.ts";

interface Wearer {
  readonly unit: Unit;
  /** Its own. */
  readonly entry: number;
  worn?: CreatureChange;
}

export function costumes(world: World): void {
  const bySpawn = Map.groupBy(
    world.content.worldEvents.values().flatMap(({ id, changes = [] }) =>
      changes.map((change) => ({ id, change }))
    ),
    ({ change }) => change.spawn,
  );
  if (bySpawn.size === 0) return;
  const wearers = new Map<Entity, Wearer>();
  const review = (wearer: Wearer): void => {
    const due = bySpawn.get(spawnIdOf(wearer.unit))!.find(({ id }) => isUnderWay(world, id))?.change;
    if (due !== wearer.worn && isAlive(wearer.unit)) dress(world, wearer, due);
  };
  world.on(spawned, ({ entity: unit }) => {
    if (!isCreature(unit) || !bySpawn.has(spawnIdOf(unit))) return;
    review(wearers.getOrInsert(unit, { unit, entry: unit.entry }));
  });
  world.on(entityLeaving, (entity) => wearers.delete(entity));
  world.on(eventsChanged, () => wearers.forEach(review));
}

function dress(world: World, wearer: Wearer, change: CreatureChange | undefined): void {
  const { unit, entry, worn } = wearer;
  wearer.worn = change;
  if (worn?.entry || change?.entry || worn?.displayId) changeTemplate(world, unit, change?.entry || entry);
  if (change?.displayId) {
    unit.fields.set(UnitField.NATIVE_DISPLAY_ID, change.displayId);
    setDisplay(world, unit, 0);
  }
  if (worn?.equipment || change?.equipment) equip(world, unit, change?.equipment);
  if (worn) swapSpells(world, unit, worn.startSpell, worn.endSpell);
  if (change) swapSpells(world, unit, change.endSpell, change.startSpell);
}

function swapSpells(world: World, unit: Unit, ending: number, beginning: number): void {
  removeAuras(world, unit, ({ spell }) => spell.id === ending);
  const spell = world.content.spells.get(beginning);
  if (spell) castSpell(world, unit, { spell, target: unit, isTriggered: true });
}

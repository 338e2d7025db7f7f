/** A character as its own client has it. */
import type { ItemView, ObjectView, SelfView, View } from "../../bridge/contract/view.ts";
import type { Decisions, Seen, Sighting, Stack } from "./page/contract.ts";
import { spotOf } from "./scene.ts";

const COMMON_QUALITY = 1;

export function clientSighting({ self, inventory, questLog, objects }: View, decisions: Decisions): Sighting {
  const status = self.inCombat ? "fighting" : "alive";
  return {
    ...spotOf(self.pos),
    name: self.name,
    race: self.race.name.toLowerCase(),
    class: self.class.name.toLowerCase(),
    level: self.level,
    map: self.map,
    facing: self.pos.o,
    health: { value: self.health, max: self.maxHealth },
    status: self.alive ? status : "dead",
    decisions,
    details: {
      area: self.area.name,
      power: { kind: self.powerType, value: self.power, max: self.maxPower },
      experience: { value: self.xp, max: self.nextLevelXp },
      money: self.money,
      worn: [...inventory.equipment, ...inventory.bags].flatMap(stackOf),
      carried: inventory.items.flatMap(stackOf),
      quests: questLog.flatMap(({ title, complete }) => title ? { title, isComplete: complete } : []),
      inView: Object.values(objects).flatMap((object) => seenBy(self, object) ?? []),
    },
  };
}

/** None until its name is known. */
function stackOf({ name, count, quality = COMMON_QUALITY }: ItemView): Stack[] {
  return name ? [{ name, count, quality }] : [];
}

function seenBy(self: SelfView, object: ObjectView): Seen | undefined {
  const place = { name: object.name ?? "", ...spotOf(object.pos) };
  if (object.type === "gameObject") return { ...place, kind: "object" };
  if (object.type !== "unit" && object.type !== "player") return undefined;
  const creatureKind = object.alive ? object.reaction : "dead";
  return {
    ...place,
    kind: object.type === "player" ? "player" : creatureKind,
    level: object.level,
    isTarget: self.targetGuid === object.guid || undefined,
  };
}

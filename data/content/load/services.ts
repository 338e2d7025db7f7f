/** What creatures sell and teach. */
import type { Content } from "../content.ts";
import { type Lesson, type Trainer, TrainerType, type VendorRow } from "../creatures.ts";
import { type Row, series, type Source } from "./source.ts";

export async function loadServices(
  source: Source,
  known: Pick<Content, "items" | "spells">,
): Promise<Pick<Content, "vendors" | "trainers">> {
  const readWare = (row: Row): VendorRow & { slot: number } | undefined =>
    known.items.has(row.number("item"))
      ? {
        item: row.number("item"),
        condition: row.number("condition_id") || undefined,
        stock: row.number("maxcount") > 0
          ? { most: row.number("maxcount"), restockSeconds: Math.max(1, row.number("incrtime")) }
          : undefined,
        slot: row.number("slot"),
      }
      : source.leaveOut("ware without a template");
  const readLesson = (row: Row): Lesson | undefined =>
    known.spells.has(row.number("spell"))
      ? {
        spell: row.number("spell"),
        cost: row.number("spellcost"),
        level: row.number("reqlevel"),
        skill: row.number("reqskill"),
        skillValue: row.number("reqskillvalue"),
        requiredSpells: series(3, (n) => row.number(`ReqAbility${n}`)),
        condition: row.number("condition_id"),
      }
      : source.leaveOut("lesson without a spell");
  const ownWares = await source.grouped("npc_vendor", "entry", readWare);
  const sharedWares = await source.grouped("npc_vendor_template", "entry", readWare);
  const ownLessons = await source.grouped("npc_trainer", "entry", readLesson);
  const sharedLessons = await source.grouped("npc_trainer_template", "entry", readLesson);
  const greetings = await source.byKey("trainer_greeting", "Entry", (row) => row.text("Text"));

  const vendors = new Map<number, VendorRow[]>(), trainers = new Map<number, Trainer>();
  await source.each("creature_template", (row) => {
    const entry = row.number("Entry"), type = row.number("TrainerType");
    const wares = [ownWares.get(entry), sharedWares.get(row.number("VendorTemplateId"))]
      .flatMap((list) => list?.toSorted((one, other) => one.slot - other.slot) ?? []);
    const lessons = [
      ...ownLessons.get(entry) ?? [],
      ...sharedLessons.get(row.number("TrainerTemplateId")) ?? [],
    ];
    const taught = type === TrainerType.CLASS || type === TrainerType.PET ? row.number("TrainerClass") : 0;
    const race = type === TrainerType.RIDING ? row.number("TrainerRace") : 0;
    if (wares.length > 0) {
      vendors.set(entry, wares.map(({ item, condition, stock }) => ({ item, condition, stock })));
    }
    if (lessons.length > 0) {
      trainers.set(entry, {
        type,
        class: taught,
        ...race ? { race } : {},
        greeting: greetings.get(entry) ?? "",
        lessons,
      });
    }
  }, ["Entry", "TrainerType", "TrainerClass", "TrainerRace", "VendorTemplateId", "TrainerTemplateId"]);
  return { vendors, trainers };
}

import type { Content } from "../../../data/content/content.ts";
import { flattened, keyed, numbered, type Tables } from "./cells.ts";

export function serviceTables({ vendors, trainers, gossipMenus, npcTexts }: Content): Tables {
  const partOf = <T, Part>(all: ReadonlyMap<number, T>, part: (each: T) => Part): Map<number, Part> =>
    new Map([...all].map(([id, each]) => [id, part(each)]));
  return {
    npc_vendor: flattened(vendors, (entry, { item, stock, condition = 0 }, slot) => ({
      entry,
      item,
      maxcount: stock?.most ?? 0,
      incrtime: stock?.restockSeconds ?? 0,
      slot,
      condition_id: condition,
    })),
    npc_trainer: flattened(partOf(trainers, ({ lessons }) => lessons), (entry, lesson) => ({
      entry,
      spell: lesson.spell,
      spellcost: lesson.cost,
      reqskill: lesson.skill,
      reqskillvalue: lesson.skillValue,
      reqlevel: lesson.level,
      ...numbered(3, (index, n) => ({ [`ReqAbility${n}`]: lesson.requiredSpells[index] ?? 0 })),
      condition_id: lesson.condition,
    })),
    trainer_greeting: keyed(trainers, (Entry, { greeting }) => ({ Entry, Text: greeting })),
    gossip_menu: flattened(
      partOf(gossipMenus, ({ texts }) => texts),
      (entry, { textId, condition, script = 0 }) => ({
        entry,
        script_id: script,
        text_id: textId,
        condition_id: condition,
      }),
    ),
    gossip_menu_option: flattened(partOf(gossipMenus, ({ options }) => options), (menu_id, option, id) => ({
      menu_id,
      id,
      option_icon: option.icon,
      option_text: option.text,
      option_broadcast_text: 0,
      option_id: option.service,
      npc_option_npcflag: option.npcFlags,
      action_menu_id: option.nextMenu,
      action_script_id: option.script ?? 0,
      condition_id: option.condition,
    })),
    npc_text: keyed(npcTexts, (ID, { text }) => ({
      ID,
      ...numbered(
        8,
        (n) => ({ [`text${n}_0`]: n === 0 ? text : "", [`text${n}_1`]: "", [`prob${n}`]: n === 0 ? 1 : 0 }),
      ),
    })),
  };
}

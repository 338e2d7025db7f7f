/** Taking some tables from a newer import without a restart. */
import type { ReloadGroup } from "../../../data/content/reloadable.ts";
import { Call, type Command, command, Level, optional, READ_TABLES, refuse, word } from "../gm/api.ts";

const LOOT_TABLES = [
  "creature",
  "gameobject",
  "reference",
  "pickpocketing",
  "mail",
  "item",
  "skinning",
  "disenchant",
  "fishing",
].map((kind) => `${kind}_loot_template`);

/** The first name is the command's own. */
const GROUPS: Readonly<Record<ReloadGroup, { readonly what: string; readonly names: readonly string[] }>> = {
  loot: { what: "all loot", names: ["all_loot", ...LOOT_TABLES] },
  services: { what: "what vendors sell and trainers teach", names: ["all_npc", "npc_vendor", "npc_trainer"] },
  gossip: {
    what: "gossip menus and their texts",
    names: ["all_gossips", "gossip_menu", "gossip_menu_option", "npc_text"],
  },
  places: { what: "the named places", names: ["game_tele"] },
};
const ALL = Object.keys(GROUPS) as ReloadGroup[];
const THE_REST = "Settings and all other tables are read as the world starts: use .server restart";

function reload(call: Call, [group, ...others]: readonly ReloadGroup[], then?: () => void): void {
  if (!group) return then?.();
  call.ask(READ_TABLES, group, (tables) => {
    const content = call.world.content as unknown as Record<string, unknown>;
    for (const [name, rows] of Object.entries(tables)) {
      content[name] = content[name] instanceof Map ? new Map(rows as [unknown, unknown][]) : rows;
    }
    call.say(`Reloaded ${GROUPS[group].what}.`);
    reload(call, others, then);
  });
}

export const RELOAD: readonly Command[] = [
  command({
    name: "reload",
    level: Level.ADMINISTRATOR,
    args: { table: optional(word) },
    help: "For `config` and any table not named here, it says that a restart is needed.",
    isReadOnly: true,
    run: () =>
      refuse(
        `Only these can be reloaded: all, ${
          ALL.map((each) => GROUPS[each].names[0]).join(", ")
        }. ${THE_REST}`,
      ),
  }),
  command({
    name: "reload all",
    level: Level.ADMINISTRATOR,
    help: "Reloads all that can be, from the last import.",
    run: (call) => reload(call, ALL, () => call.say(THE_REST)),
  }),
  ...ALL.map((group) => {
    const { what, names } = GROUPS[group], [name, ...aliases] = names.map((each) => `reload ${each}`);
    return command({
      name,
      aliases,
      level: Level.ADMINISTRATOR,
      help: `Reloads ${what} from the last import.`,
      run: (call) => reload(call, [group]),
    });
  }),
];

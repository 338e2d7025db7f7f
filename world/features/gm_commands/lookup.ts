/** Finding ids by names. Each line has a link that can be shift-clicked into another command. */
import type { Content } from "../../../data/content/content.ts";
import { type Catalogue, Catalogues, type Command, command, Level, linkTo, phrase } from "../gm/api.ts";

function lookup<T>(name: string, level: number, table: Catalogue<T>): Command {
  return command({
    name: `lookup ${name}`,
    level,
    args: { part: phrase },
    help: `Lists each ${table.noun} with that in its name, or with that id.`,
    isReadOnly: true,
    run(call, { part }): void {
      const { world } = call, wanted = part.toLowerCase();
      const found = [...table.rows(world.content)].map(([id, row]) => ({
        id,
        name: table.nameOf(row).toLowerCase(),
      }))
        .filter(({ id, name }) => name.includes(wanted) || String(id) === wanted)
        .sort((one, other) =>
          Number(other.name === wanted) - Number(one.name === wanted) || one.id - other.id
        );
      call.list(found, `No such ${table.noun}.`, ({ id }) => {
        const rank = table.link === "spell" ? rankNote(world.content, id) : "";
        return `${id} - ${linkTo(world, table, id)}${rank}`;
      });
    },
  });
}

/** No chain is longer, unless it is a ring. */
const MAX_RANK = 30;

function rankNote({ spellRanks }: Content, id: number): string {
  let rank = 0;
  for (let each: number | undefined = id; each && spellRanks.has(each) && rank < MAX_RANK; rank++) {
    each = spellRanks.get(each)!.previous;
  }
  return rank > 0 ? ` rank ${rank}` : "";
}

export const LOOKUP: readonly Command[] = [
  lookup("area", Level.MODERATOR, Catalogues.area),
  lookup("creature", Level.ADMINISTRATOR, Catalogues.creature),
  lookup("event", Level.GAME_MASTER, Catalogues.event),
  lookup("faction", Level.ADMINISTRATOR, Catalogues.faction),
  lookup("item", Level.ADMINISTRATOR, Catalogues.item),
  lookup("itemset", Level.ADMINISTRATOR, Catalogues.itemSet),
  lookup("object", Level.ADMINISTRATOR, Catalogues.object),
  lookup("quest", Level.ADMINISTRATOR, Catalogues.quest),
  lookup("skill", Level.ADMINISTRATOR, Catalogues.skill),
  lookup("spell", Level.ADMINISTRATOR, Catalogues.spell),
  lookup("taxinode", Level.ADMINISTRATOR, Catalogues.taxiNode),
];

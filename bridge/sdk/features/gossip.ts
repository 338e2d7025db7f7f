/** Talking. Stand beside the creature or the object. */
import type { ActionResponse } from "../../contract/routes.ts";
import type { Game } from "../game.ts";
import { type Menu, menuIn } from "../menus.ts";
import { ignoredBy, pick, type Target, unitInReach } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";

/** Greets a creature or an object, and gives its words, options and quests. Fails with `no_menu`. */
export async function gossipHello(game: Game, npc: Target): Promise<Outcome<"opened", Menu>> {
  const unit = unitInReach(game, npc), { guid } = unit;
  const menu = await game.ask(
    unit.type === "gameObject" ? "interact" : "gossip_hello",
    { guid },
    (heard) => menuIn(heard, guid),
  );
  if (menu) return { ok: true, status: "opened", ...menu };
  return ignoredBy(game, unit, failure("no_menu", `${unit.name} has nothing to say.`));
}

/** Chooses an option, by its text or id, in the menu last opened. `menu` is the next one, if any. */
export async function gossipSelect(
  game: Game,
  npc: Target,
  option: number | string,
): Promise<Outcome<"selected", { menu?: Menu }>> {
  const { guid } = unitInReach(game, npc);
  const shown = game.heardAfter({ seq: 0 }).all("SMSG_GOSSIP_MESSAGE", (menu) => menu.guid === guid).at(-1);
  const { optionId } = pick(
    shown?.options ?? [],
    option,
    (each) => ({ id: each.optionId, name: each.text }),
    {
      status: "no_such_option",
      among: "the options that sdk.gossipHello last showed",
    },
  );
  const heard = await game.settle("gossip_select", { guid, optionId });
  return { ok: true, status: "selected", menu: menuIn(heard, guid) };
}

/** Uses a game object or greets a creature, without waiting. */
export async function interact(game: Game, target: Target): Promise<ActionResponse | Failure> {
  return await game.act("interact", { guid: unitInReach(game, target).guid });
}

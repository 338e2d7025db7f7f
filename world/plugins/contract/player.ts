import { z } from "zod";
import { Team } from "../../../data/content/players.ts";
import { notify, tellSystem } from "../../features/chat/api.ts";
import { tryResurrecting } from "../../features/death/api.ts";
import { giveExperience } from "../../features/progress/api.ts";
import { hasHandedIn } from "../../features/quests/api.ts";
import { knowsSpell, learnSpell } from "../../features/spellbook/api.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf, raceOf } from "../../kernel/units.ts";
import { codeWords } from "../../protocol/codes/names.ts";
import { ClassId, RaceId } from "../../protocol/codes/units.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { teamOf, zoneOf } from "../../rules/places.ts";
import { GOODS } from "./goods.ts";
import { placeAt, spellWith, spoken } from "./lookups.ts";
import { type Members, method, property } from "./member.ts";
import * as v from "./values.ts";

export const PLAYER: Members<Player> = {
  race: property(v.race, "", (player) => codeWords(RaceId, raceOf(player))),
  class: property(v.calling, "", (player) => codeWords(ClassId, classOf(player))),
  team: property(
    z.enum(["alliance", "horde"]),
    "",
    (player, { world }) => teamOf(world, player) === Team.HORDE ? "horde" : "alliance",
  ),
  zone: property(
    z.string(),
    "Its name.",
    (player, { world }) => world.content.areas.get(zoneOf(world, player))?.name ?? "",
  ),
  accountLevel: property(
    z.int(),
    "0 for a player, and up to 3 for an administrator.",
    ({ session }) => session.account.level,
  ),
  group: property(
    z.array(v.player),
    "Those of its party or raid who are in the world, itself among them.",
    (player) => groupMatesOf(player).map(({ session }) => session.character.id),
  ),
  knowsSpell: method({
    help: "",
    args: { spell: v.id },
    gives: z.boolean(),
    run: (_, player, { spell }) => knowsSpell(player, spell),
  }),
  hasDoneQuest: method({
    help: "",
    args: { quest: v.id },
    gives: z.boolean(),
    run: (_, player, { quest }) => hasHandedIn(player, quest),
  }),
  tell: method({
    help: "Writes into its chat box.",
    args: { text: v.text },
    run(call, player, { text }): void {
      const shown = spoken(call, text);
      call.effect(() => tellSystem(call.world, player, shown));
    },
  }),
  notify: method({
    help: "Shows a line in the middle of its screen.",
    args: { text: v.text },
    run(call, player, { text }): void {
      const shown = spoken(call, text);
      call.effect(() => notify(call.world, player, shown));
    },
  }),
  save: method({
    help:
      "Saves it in this tick, and shows it nothing more until that is committed. No crash then undoes what it saw.",
    args: {},
    run(call, player): void {
      const { saving } = call.world;
      call.effect(() => saving.isWorking ? saving.commit(player) : saving.hurry(player));
    },
  }),
  ...GOODS,
  giveExperience: method({
    help: "It raises the event `experience`.",
    args: { amount: v.experience },
    needs: "players",
    run: (call, player, { amount }) =>
      call.deed(player, () => giveExperience(call.world, player, Math.round(amount))),
  }),
  learnSpell: method({
    help: "",
    args: { spell: v.id },
    needs: "players",
    run(call, player, { spell }): void {
      const { id } = spellWith(call.world, spell);
      call.deed(player, () => learnSpell(call.world, player, id));
    },
  }),
  teleport: method({
    help: "One to another map comes after the call's other actions.",
    args: { to: v.destination },
    needs: "players",
    run(call, player, { to }): void {
      const place = placeAt(call.world, to);
      call.deed(player, () => sendTo(call.world, player, place), place.map !== player.map.id);
    },
  }),
  revive: method({
    help: "Brings it back where it is, unless a plugin vetoes `resurrect`.",
    args: {},
    needs: "players",
    run: (call, player) => call.deed(player, () => tryResurrecting(call.world, player)),
  }),
};

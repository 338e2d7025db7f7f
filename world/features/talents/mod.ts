/** Talents: a point for each level from the tenth. Which are had is read from the spells that are known. */
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_LEARN_TALENT } from "../../protocol/messages/advancement.ts";
import { addCommands, command, Level, player } from "../gm/api.ts";
import { levelChanged } from "../progress/api.ts";
import { talentReset } from "./reset.ts";
import {
  forgetTalents,
  freePoints,
  historyOf,
  learnTalent,
  showFreePoints,
  type TalentHistory,
} from "./tree.ts";

export const TALENTS: PartFormat<TalentHistory> = {
  name: "talents",
  version: 1,
  shape: { lastCost: Number, lastResetAt: Number, shelved: [Number] },
};

export function talents(world: World): void {
  world.parts.add({
    ...TALENTS,
    load: (player, saved) => historyOf.set(player, saved ?? { lastCost: 0, lastResetAt: 0, shelved: [] }),
    save: (player) => historyOf.of(player),
  });
  world.on(entering.loaded, (player) => fitToLevel(world, player));
  world.on(levelChanged, (player) => historyOf.find(player) && fitToLevel(world, player));
  addCommands(world, [RESET_TALENTS]);
  world.handle(
    CMSG_LEARN_TALENT,
    "any",
    (player, { talent, rank }) => learnTalent(world, player, talent, rank + 1),
  );
  talentReset(world);
}

function fitToLevel(world: World, player: Player): void {
  if (freePoints(world, player) < 0) forgetTalents(world, player);
  showFreePoints(world, player);
}

const RESET_TALENTS = command({
  name: "reset talents",
  level: Level.ADMINISTRATOR,
  args: { player },
  help: "Gives a player all talent points back, for nothing.",
  run(call, { player }): void {
    forgetTalents(call.world, player);
    call.say(`${player.session.character.name} has all talent points back.`);
  },
});

/** The talent trees, which a client draws from its own tables and the spells that it knows. */
import {
  obstacleTo,
  POINTS_PER_TIER,
  rankIn,
  type Talent,
  type TalentBuild,
  talentsOfClass,
} from "../../../data/client/talents.ts";
import { PlayerField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { TalentView } from "../../contract/sheet.ts";
import type { Actions, Game } from "../game.ts";
import { named, optionalGuid } from "../view/values.ts";

export function talents(game: Game): Actions<"talent_list" | "learn_talent" | "reset_talents"> {
  const freePoints = (): number => game.self.fields[PlayerField.TALENT_POINTS];
  game.selfDetails.push(() => ({ talentPoints: freePoints() }));
  game.on(m.MSG_TALENT_WIPE_CONFIRM_SERVER, ({ trainer, cost }) => {
    game.feed.emit("MSG_TALENT_WIPE_CONFIRM", () => ({ guid: optionalGuid(trainer), cost }));
  });
  return {
    talent_list(): { talents: TalentView[] } {
      const talents = talentsOfClass(game.tables, game.character.class)
        .sort((one, other) => one.tab - other.tab || one.row - other.row || one.column - other.column);
      const build = { talents, known: game.knownSpells, freePoints: freePoints() };
      return { talents: talents.map((talent) => describeTalent(game, build, talent)) };
    },
    learn_talent: ({ talentId, rank }) => game.send(m.CMSG_LEARN_TALENT, { talent: talentId, rank }),
    reset_talents: ({ guid }) => game.send(m.MSG_TALENT_WIPE_CONFIRM_CLIENT, { trainer: BigInt(guid) }),
  };
}

function describeTalent({ tables }: Game, build: TalentBuild, talent: Talent): TalentView {
  const rank = rankIn(talent, build.known), obstacle = obstacleTo(build, talent, rank + 1);
  const spell = tables.spells.get(talent.ranks[Math.min(rank, talent.ranks.length - 1)]);
  return {
    talentId: talent.id,
    name: spell?.name ?? "",
    description: spell?.description ?? "",
    tree: named(tables.talentTabs, talent.tab).name,
    rank,
    maxRank: talent.ranks.length,
    reqTreePoints: POINTS_PER_TIER * talent.row,
    reqTalentId: talent.requiredTalent || undefined,
    learnable: !obstacle,
    obstacle,
  };
}

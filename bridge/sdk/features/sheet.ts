/** Skills, reputation and home. */
import type { ReputationView, SkillView } from "../../contract/sheet.ts";
import type { SelfView } from "../../contract/view.ts";
import { RequestError } from "../errors.ts";
import type { Game } from "../game.ts";
import { ignoredBy, pick, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";

/** Your skills. Those of weapons grow with use, up to five for each level. */
export async function skillList(game: Game): Promise<Outcome<"listed", { skills: SkillView[] }>> {
  return { ok: true, status: "listed", skills: (await game.act("skill_list", {})).skills };
}

/** Gives up a profession for good, by id or name. Fails with `no_such_skill` or `cannot_unlearn`. */
export async function unlearnSkill(game: Game, skill: number | string): Promise<Outcome<"unlearned">> {
  const known = async (): Promise<SkillView[]> => (await game.act("skill_list", {})).skills;
  const { skillId } = pick(await known(), skill, (each) => ({ id: each.skillId, name: each.name }), {
    status: "no_such_skill",
    among: "your skills",
  });
  await game.settle("unlearn_skill", { skillId });
  const isKept = (await known()).some((each) => each.skillId === skillId);
  return isKept
    ? failure("cannot_unlearn", "Only a profession can be given up.")
    : { ok: true, status: "unlearned" };
}

/** Your reputation with each faction that you have met. From honored on, its members ask a tenth less. */
export async function reputationList(game: Game): Promise<Outcome<"listed", { factions: ReputationView[] }>> {
  return { ok: true, status: "listed", factions: (await game.act("reputation_list", {})).factions };
}

/** Declares war on a faction, so that you can attack its members, or makes peace. Fails with `no_such_faction` or `not_allowed`. */
export async function setAtWar(
  game: Game,
  faction: number | string,
  atWar: boolean,
): Promise<Outcome<"set">> {
  const { factions } = await game.act("reputation_list", {});
  const { factionId } = pick(factions, faction, (each) => ({ id: each.factionId, name: each.name }), {
    status: "no_such_faction",
    among: "the factions that you have met",
  });
  try {
    await game.act("set_at_war", { factionId, atWar });
  } catch (error) {
    if (error instanceof RequestError && error.param === "factionId") {
      return failure("not_allowed", `${error.hint}`);
    }
    throw error;
  }
  await game.sync();
  return { ok: true, status: "set" };
}

/** Has an innkeeper make this inn the place to which your hearthstone leads. Fails with `not_an_innkeeper`. */
export async function bindHome(
  game: Game,
  innkeeper: Target,
): Promise<Outcome<"bound", { home: SelfView["home"] }>> {
  const unit = unitInReach(game, innkeeper);
  if (await game.ask("bind_home", { guid: unit.guid }, (heard) => heard.first("SMSG_PLAYERBOUND"))) {
    return { ok: true, status: "bound", home: game.state.self.home };
  }
  return ignoredBy(game, unit, failure("not_an_innkeeper", `${unit.name} has no room for you.`));
}

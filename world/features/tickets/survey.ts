/** The client's questionnaire after a long case. Its answers become a note on the ticket. */
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_GMSURVEY_SUBMIT } from "../../protocol/messages/tickets.ts";
import { tellSystem } from "../chat/api.ts";
import { ACT_ON_TICKET } from "./api.ts";
import { fromMarkup } from "./wording.ts";

const BEST_RATING = 5;
const MAX_COMMENT_LETTERS = 1000;

/** The ticket that a player has been asked about, and has not yet answered for. */
export const surveyed = new Component<number>();

export function surveys(world: World): void {
  world.handle(CMSG_GMSURVEY_SUBMIT, "any", (player, { answers, comment }) => {
    const id = surveyed.find(player);
    if (!id || answers.some(({ rating }) => rating > BEST_RATING)) return;
    surveyed.set(player, undefined);
    const ratings = answers.map(({ question, rating }) =>
      `Question ${question}: ${rating} of ${BEST_RATING}`
    );
    const text = ["The author's survey", ...ratings, fromMarkup(comment).slice(0, MAX_COMMENT_LETTERS)].join(
      "\n",
    );
    world.errands.ask(ACT_ON_TICKET, { id, staff: "Survey", deed: "note", text }, (outcome) => {
      if (!player.isGone) {
        tellSystem(world, player, outcome.ok ? "Thank you for your answers." : outcome.cause);
      }
    });
  });
}

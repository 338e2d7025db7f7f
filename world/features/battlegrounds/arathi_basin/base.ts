/** One of the five bases. */
import { type Side, SIDE_TITLES } from "../../../../data/client/sides.ts";
import type { Stronghold } from "../../../../data/client/strongholds.ts";
import type { Timer } from "../../../../lib/timer_queue.ts";
import type { Player } from "../../../kernel/entity.ts";
import { BannerSound, type Post } from "../banners.ts";
import { Holding } from "../holding.ts";
import type { Match } from "../match.ts";

const CLAIM_MS = 60_000;
/** The old banner is lowered for this long. */
const BANNER_SWAP_MS = 3000;
const SPAWN_STATES = { neutral: 0, claimed: { alliance: 1, horde: 2 }, held: { alliance: 3, horde: 4 } };

export class Base implements Post {
  readonly holding: Holding;
  #swap: Timer | undefined;

  /** `onChange` hears of each turn, and of the side that it has won or saved the base for. */
  constructor(
    private readonly match: Match,
    stronghold: Stronghold,
    private readonly event: number,
    private readonly onChange: (owner: Side | undefined) => void,
  ) {
    this.holding = new Holding(match, stronghold);
    match.ground.setEvent(event, this.bannerState);
  }

  get bannerState(): number {
    return this.holding.pick(SPAWN_STATES);
  }

  assault(player: Player, side: Side): void {
    const { match, holding } = this, { name } = holding.stronghold, isFirst = !holding.colours;
    holding.claim(side, CLAIM_MS, () => {
      this.#tell(`The ${name} now works for the ${SIDE_TITLES[side]}.`, side, BannerSound.WON_BY[side]);
    });
    match.credit(player, "basesAssaulted");
    this.#tell(
      `${player.session.character.name} has raised a banner over the ${name}. It is the ${
        SIDE_TITLES[side]
      }'s in a minute.`,
      side,
      isFirst ? BannerSound.PLAIN : BannerSound.ASSAULTED_BY[side],
      player,
    );
  }

  defend(player: Player, side: Side): void {
    const { match, holding } = this;
    holding.giveTo(side);
    match.credit(player, "basesDefended");
    const news = `${player.session.character.name} has saved the ${holding.stronghold.name}.`;
    this.#tell(news, side, BannerSound.ASSAULTED_BY[side], player);
  }

  /** Of a change in how it is held, which its spawns follow a moment later. */
  #tell(news: string, side: Side, sound: number, player?: Player): void {
    const { match } = this;
    this.#swap?.cancel();
    this.#swap = match.after(BANNER_SWAP_MS, () => match.ground.setEvent(this.event, this.bannerState));
    match.announce(news, side, player);
    match.playSound(sound);
    this.onChange(this.holding.owner);
  }
}

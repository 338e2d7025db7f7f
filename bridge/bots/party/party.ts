/** A bot's party, and what it has been told there. */
import type { GroupMember, Place, State, UnitView } from "../../sdk/mod.ts";
import type { Spot } from "../knowledge/directions.ts";

export interface Orders {
  /** Whom to follow in place of the leader. */
  readonly followGuid?: string;
  readonly stayAt?: Place;
  readonly attackGuid?: string;
}

export class Party {
  /** Rises whenever what the bot is doing should be thought over: at an order, or under a new leader. */
  calls = 0;
  /** By map: where the guide was last known to be on it. */
  readonly trails = new Map<number, Spot>();
  #orders: Orders = {};
  #leaderGuid: string | undefined;

  constructor(private readonly state: State) {}

  get orders(): Orders {
    return this.#orders;
  }

  /** All but ourselves. */
  get members(): readonly GroupMember[] {
    return this.state.peek().self.group?.members ?? [];
  }

  /** Nobody, where we lead or the leader is offline. */
  get leader(): GroupMember | undefined {
    return this.#online(this.state.peek().self.group?.leaderGuid);
  }

  /** Whom we go with. */
  get guide(): GroupMember | undefined {
    const { leader } = this;
    return leader && (this.#online(this.#orders.followGuid) ?? leader);
  }

  /** The living members who are in sight. */
  get companions(): UnitView[] {
    return this.members.flatMap(({ guid }) => this.inSight(guid) ?? []).filter(({ alive }) => alive);
  }

  has(guid: string | undefined): boolean {
    return this.members.some((member) => member.guid === guid);
  }

  inSight(guid: string): UnitView | undefined {
    const seen = this.state.peek().objects[guid];
    return seen?.type === "player" ? seen : undefined;
  }

  placeOf({ guid, away }: GroupMember): Spot | undefined {
    return this.inSight(guid)?.pos ?? (this.isElsewhere({ away }) ? undefined : away);
  }

  /** On another map. */
  isElsewhere({ away }: Pick<GroupMember, "away">): boolean {
    return away?.map !== undefined && away.map !== this.state.peek().self.map;
  }

  obey(orders: Orders): void {
    this.#orders = orders;
    this.calls++;
  }

  /** Orders last as long as the leader under whom they were given. */
  noticeLeader(): void {
    const guid = this.leader?.guid;
    if (guid !== this.#leaderGuid) this.obey({});
    this.#leaderGuid = guid;
  }

  #online(guid: string | undefined): GroupMember | undefined {
    return this.members.find((member) => member.guid === guid && member.online);
  }
}

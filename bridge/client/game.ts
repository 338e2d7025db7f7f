/** What every feature of the client works with. */
import type { MapGeography } from "../../data/client/geography.ts";
import { firstStandings } from "../../data/client/reputation.ts";
import type { ClientTables } from "../../data/client/tables.ts";
import { type Clock, every } from "../../lib/clock.ts";
import type { Pose } from "../../lib/geometry.ts";
import { ObjectType } from "../../world/protocol/fields.ts";
import type { Guid } from "../../world/protocol/guid.ts";
import type { BodyOf, ClientMessage, ServerMessage } from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import type { Acknowledgement, ActionName, CheckedArguments } from "../contract/actions.ts";
import type { CharacterSummary } from "../contract/routes.ts";
import type { ObjectView, Position, SelfView, UnitView } from "../contract/view.ts";
import type { Connection } from "./connection.ts";
import type { ClientEvent, ClientEventData, ClientEventName } from "./events.ts";
import type { Motion } from "./movement/motion.ts";
import type { ClientOptions } from "./options.ts";
import { Crowd } from "./view/crowd.ts";
import { describeObject, describeSheet, describeUnit, type Viewer } from "./view/describe.ts";
import { Feed } from "./view/feed.ts";
import type { OwnView, ViewSource } from "./view/patch.ts";
import { SeenObject } from "./view/seen_object.ts";
import { Standings } from "./view/standings.ts";
import { Templates } from "./view/templates.ts";
import { Tooltips } from "./view/tooltips.ts";
import { positionOf } from "./view/values.ts";

/** A feature gives some of these. One that refuses throws a `Refusal`. */
export type Actions<Names extends ActionName = ActionName> = {
  readonly [Name in Names]: (args: CheckedArguments<Name>) => Acknowledgement<Name>;
};

type RelayedName = ClientEventName & keyof typeof m;

export interface Player {
  readonly onEvent?: (event: ClientEvent) => void;
  /** Whether GM mode and dot-commands are allowed just now. By default they are not. */
  readonly allowGm?: () => boolean;
  /** Whether what is far off may be shown less often. */
  readonly nearsighted?: boolean;
}

export class Game implements ViewSource {
  readonly clock: Clock;
  readonly tables: ClientTables;
  readonly feed: Feed;
  readonly crowd: Crowd;
  readonly templates: Templates;
  readonly standings: Standings;
  readonly tooltips: Tooltips;
  readonly self: SeenObject;
  readonly objects = new Map<Guid, SeenObject>();
  /** Those that may have moved since their places were last published. */
  readonly stirring = new Set<SeenObject>();
  /** It may hold some that have left our sight. */
  readonly doors = new Set<SeenObject>();
  /** The players whose words are not shown. */
  readonly ignored = new Set<Guid>();
  /** Those of the zone that we are in, by id. */
  readonly worldStates = new Map<number, number>();
  knownSpells = new Set<number>();
  map = 0;
  /** False until the server has shown us to ourselves, and again between two maps. */
  isInWorld = false;

  /** Features add their share of the view to these three. */
  readonly viewParts: (() => Partial<OwnView>)[] = [];
  readonly selfDetails: (() => Partial<SelfView>)[] = [];
  readonly unitDetails: ((unit: SeenObject) => Partial<UnitView>)[] = [];
  /** Called when the server has changed some of our own fields. */
  readonly selfWatchers: (() => void)[] = [];

  constructor(
    readonly options: ClientOptions,
    readonly connection: Connection,
    readonly character: CharacterSummary,
    readonly player: Player,
  ) {
    this.clock = options.clock;
    this.tables = options.clientData.tables;
    this.standings = new Standings(firstStandings(this.tables, character));
    this.self = new SeenObject(BigInt(character.guid), ObjectType.PLAYER);
    this.objects.set(this.self.guid, this.self);
    this.feed = new Feed(this.clock, this, (event) => player.onEvent?.(event));
    this.crowd = new Crowd(this.self, this.feed, this.clock, player.nearsighted);
    this.tooltips = new Tooltips(connection, this.tables, this.self, () => this.touchSelf());
    this.templates = new Templates(connection, this.feed, this.tooltips);
    this.templates.players.answer(this.self.guid, character.name);
  }

  get selfGuid(): Guid {
    return this.self.guid;
  }

  get land(): MapGeography {
    return this.options.clientData.geography.map(this.map);
  }

  poseOf(object: SeenObject): Pose {
    return object.motion.poseAt(this.clock.now());
  }

  setMotion(object: SeenObject, motion: Motion): void {
    object.motion = motion;
    this.stirring.add(object);
  }

  send<T>(message: ClientMessage<T>, body: T): void {
    this.connection.send(message, body);
  }

  on<T>(message: ServerMessage<T>, handler: (body: T) => void): void {
    this.connection.on(message, handler);
  }

  /** Like `on`, for a message that changes what a feature adds to our own view. */
  track<T>(message: ServerMessage<T>, handler: (body: T) => void): void {
    this.on(message, (body) => {
      handler(body);
      this.touchSelf();
    });
  }

  /** Like `track`, for a message that all in sight get. Only those whose `subject` we are count. */
  trackOwn<T>(
    message: ServerMessage<T>,
    subject: (body: T) => Guid | undefined,
    handler: (body: T) => void,
  ): void {
    this.on(message, (body) => {
      if (subject(body) !== this.self.guid) return;
      handler(body);
      this.touchSelf();
    });
  }

  /** Makes each such message an event of the same name. */
  relay<Name extends RelayedName>(
    name: Name,
    data: (body: BodyOf<typeof m[Name]>) => ClientEventData[Name],
  ): void {
    this.on(
      m[name] as ServerMessage<BodyOf<typeof m[Name]>>,
      (body) => this.feed.emit(name, () => data(body)),
    );
  }

  touchSelf(): void {
    this.feed.touch(this.self.guid);
  }

  /** Runs `action` while we are in the world, for as long as the connection lasts. */
  every(ms: number, action: () => void): void {
    const timer = every(this.clock, ms, () => this.isInWorld && action());
    this.connection.onClose(() => timer.cancel());
  }

  guids(): Iterable<Guid> {
    return this.objects.keys();
  }

  object(guid: Guid): ObjectView | undefined {
    const object = this.objects.get(guid);
    if (!object || object === this.self) return undefined;
    const view = describeObject(this.#viewer(), object);
    return view && "health" in view ? this.#withDetails(view, object) : view;
  }

  underWayAt(guid: Guid): Position | undefined {
    const unit = this.objects.get(guid);
    return unit?.isMovingAt(this.clock.now()) ? positionOf(this.poseOf(unit)) : undefined;
  }

  own(): OwnView {
    const unit = this.#withDetails(describeUnit(this.#viewer(), this.self), this.self);
    const self = Object.assign(
      unit,
      describeSheet(this.self),
      ...this.selfDetails.map((details) => details()),
    );
    return Object.assign({ self }, ...this.viewParts.map((part) => part()));
  }

  #withDetails(view: UnitView, unit: SeenObject): UnitView {
    return Object.assign(view, ...this.unitDetails.map((details) => details(unit)));
  }

  #viewer(): Viewer {
    const { self, tables, templates, standings } = this;
    return { self, tables, templates, standings, now: this.clock.now(), isFriend: this.#isFriend };
  }

  readonly #isFriend = (guid: Guid): boolean => {
    const unit = this.objects.get(guid);
    const isUnit = unit?.type === ObjectType.CREATURE || unit?.type === ObjectType.PLAYER;
    return isUnit && this.#withDetails(describeUnit(this.#viewer(), unit), unit).reaction === "friendly";
  };
}

/** Capture points that reward their holders: with honor, a blessing, and something of each tower's own. */
import { type BySide, type Side, SIDES } from "../../../data/client/sides.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import { SMSG_GAMEOBJECT_CUSTOM_ANIM } from "../../protocol/messages/game_objects.ts";
import { sideOf } from "../../rules/places.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { creatureSummoned, despawn, setFaction } from "../creatures/api.ts";
import { graveyardsListed } from "../death/api.ts";
import { addBonusHonor } from "../honor/api.ts";
import { giveKillCredit } from "../quests/api.ts";
import { respawnNow, spawned, withhold } from "../spawns/api.ts";
import { holderChanged, holdOf, runScriptOf } from "./capture_points.ts";
import { announce, type Front, nameOfSide, showScore } from "./fronts.ts";

export interface Tower {
  readonly name: string;
  /** Its capture point's. */
  readonly entry: number;
  /** Of which the one for its holder is 1. */
  readonly states: BySide<number> & { readonly neutral: number };
  /** The broadcast texts that tell of its capture. */
  readonly news?: BySide<number>;
  /** The creature whose death its capture counts as, for quests. */
  readonly credit?: number;
  /** A game object that stands only while the side holds it. */
  readonly shrines?: BySide<number>;
  /** It serves the zone's dead of the holder's side. */
  readonly graveyard?: number;
  /** One that its script summons to stay, and who takes the holder's side. */
  readonly steward?: {
    readonly entry: number;
    readonly factions: BySide<number>;
    readonly looks: BySide<number>;
  };
  /** Its script sends soldiers against this tower, unless their side holds that already. */
  readonly marchesOn?: number;
}

export interface TowerFront extends Front {
  readonly towers: readonly Tower[];
  /** The entry of those that stand about each tower. */
  readonly banner?: number;
  readonly countStates: BySide<number>;
  /** For holding one tower, two, and so on. */
  readonly blessings: BySide<readonly number[]>;
  readonly captureHonor: number;
}

const BANNER_YARDS = 50;
const COLOURS = {
  alliance: { artKit: 2, animation: 1 },
  horde: { artKit: 1, animation: 0 },
  neutral: { artKit: 21, animation: 2 },
} as const;

export function towerFront(world: World, front: TowerFront): void {
  const { towers, countStates, blessings } = front;
  const countOf = (side: Side): number =>
    towers.filter(({ entry }) => holderOf(world, entry) === side).length;
  const refresh = showScore(world, front, {
    states: () =>
      new Map([
        ...SIDES.map((side) => [countStates[side], countOf(side)] as const),
        ...towers.flatMap(({ entry, states }) =>
          Object.entries(states).map(([who, state]) =>
            [state, Number(who === (holderOf(world, entry) ?? "neutral"))] as const
          )
        ),
      ]),
    blessingOf: (side) => blessings[side][countOf(side) - 1],
  });
  world.on(holderChanged, ({ point, holder, doers }) => {
    const tower = towers.find(({ entry }) => entry === point.entry);
    if (!tower) return;
    refresh();
    if (!holder) return;
    const news = world.content.broadcastTexts.get(tower.news?.[holder] ?? 0);
    announce(world, front, news?.text || `${nameOfSide(holder)} now holds ${tower.name}.`);
    for (const player of doers) {
      addBonusHonor(world, player, front.captureHonor);
      if (tower.credit) giveKillCredit(world, player, tower.credit);
      // In one commit with the capture, so that a crash keeps both or neither.
      world.saving.hurry(player);
    }
  });
  for (const tower of towers) {
    banners(world, front, tower);
    garrison(world, tower);
    shrines(world, tower);
    graveyard(world, front, tower);
  }
}

function holderOf(world: World, entry: number): Side | undefined {
  return holdOf(world, entry).holder;
}

function onChange(
  world: World,
  { entry }: Tower,
  listener: (change: typeof holderChanged.payload) => void,
): void {
  world.on(holderChanged, (change) => change.point.entry === entry && listener(change));
}

function banners(world: World, { banner }: TowerFront, tower: Tower): void {
  const site = world.content.gameObjectSpawns.find(({ entry }) => entry === tower.entry);
  const flying = new Set<Entity>(),
    colours = (): { artKit: number; animation: number } => COLOURS[holderOf(world, tower.entry) ?? "neutral"];
  world.on(spawned, ({ entity }) => {
    const isOurs = entity.entry === tower.entry ||
      (entity.entry === banner && site !== undefined && flatDistance(site, entity) <= BANNER_YARDS);
    if (!isOurs || entity.type !== ObjectType.GAME_OBJECT) return;
    flying.add(entity);
    entity.fields.set(GameObjectField.ART_KIT, colours().artKit);
  });
  onChange(world, tower, () => {
    const { artKit, animation } = colours();
    for (const each of flying) {
      if (each.isGone) flying.delete(each);
      each.fields.set(GameObjectField.ART_KIT, artKit);
      if (!each.isGone) world.broadcast(each, SMSG_GAMEOBJECT_CUSTOM_ANIM, { guid: each.guid, animation });
    }
  });
}

/** Those whom the tower's scripts summon go when it is lost. Its steward is back after a restart. */
function garrison(world: World, tower: Tower): void {
  const { entry, steward, marchesOn } = tower, summoned = new Set<Unit>();
  const isTower = (entity: Entity): boolean =>
    entity.entry === entry && entity.type === ObjectType.GAME_OBJECT;
  const dismiss = (): void => {
    for (const creature of summoned) despawn(world, creature);
    summoned.clear();
  };
  world.on(creatureSummoned, ({ creature, summoner }) => {
    if (!isTower(summoner)) return;
    const holder = holderOf(world, entry);
    summoned.add(creature);
    if (!holder || creature.entry !== steward?.entry) return;
    setFaction(creature, steward.factions[holder]);
    triggerSpell(world, steward.looks[holder], { caster: creature, target: creature });
  });
  onChange(world, tower, (change) => {
    dismiss();
    if (change.holder && marchesOn && holderOf(world, marchesOn) === change.holder) change.runsScript = false;
  });
  if (!steward) return;
  world.on(entityLeaving, (entity) => isTower(entity) && dismiss());
  world.on(spawned, ({ entity }) => {
    const holder = isTower(entity) && holderOf(world, entry);
    if (holder) world.after(0, entity, () => runScriptOf(world, entity, holder, "Progress"));
  });
}

function shrines(world: World, tower: Tower): void {
  for (const side of tower.shrines ? SIDES : []) {
    const spawns = world.content.gameObjectSpawns.filter(({ entry }) => entry === tower.shrines![side]);
    const show = (): void => {
      const isHeld = holderOf(world, tower.entry) === side;
      for (const { id, map } of spawns) {
        withhold(world, "gameObject", id, !isHeld);
        if (isHeld) respawnNow(world, world.map(map), "gameObject", id);
      }
    };
    show();
    onChange(world, tower, show);
  }
}

/** Whatever the content's own rows say of it. */
function graveyard(world: World, { zone }: TowerFront, { entry, graveyard: id }: Tower): void {
  if (id === undefined) return;
  const { graveyards, safeLocations } = world.content;
  const place = graveyards.find((each) => each.id === id) ?? safeLocations.get(id);
  world.on(graveyardsListed, (list) => {
    list.open = list.open.filter((each) => each.id !== id);
    if (place && holderOf(world, entry) === sideOf(world, list.player)) {
      list.open.push({ orientation: 0, ...place, zones: [zone] });
    }
  });
}

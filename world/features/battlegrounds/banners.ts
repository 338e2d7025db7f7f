/** What the battlegrounds with banners share: which objects those are, who may turn one, and what that sounds like. */
import { figureOf, isBanner } from "../../../data/client/game_objects.ts";
import type { Side } from "../../../data/client/sides.ts";
import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import type { BattleSpawn } from "../../../data/content/battlegrounds.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { GameObjectFlag } from "../../protocol/messages/game_objects.ts";
import { interruptAuras } from "../../rules/auras/auras.ts";
import { summonObject, templateOfObject } from "../game_objects/api.ts";
import { spawned } from "../spawns/api.ts";
import type { Holding } from "./holding.ts";
import { type Match, matchAround } from "./match.ts";

export const BannerSound = {
  ASSAULTED_BY: { alliance: 8212, horde: 8174 },
  WON_BY: { alliance: 8173, horde: 8213 },
  PLAIN: 8192,
} as const;

/** A stronghold with a banner. */
export interface Post {
  readonly holding: Holding;
  /** The state of its spawn event that goes with how it is held now. */
  readonly bannerState: number;
  /** A ruin can be taken no more. */
  readonly isRuin?: boolean;
  assault(player: Player, side: Side): void;
  defend(player: Player, side: Side): void;
}

/** On a banner, its linked trap, which is the light around it. */
const glowOf = new Component<Entity>();

export function dressBanners(world: World): void {
  world.on(spawned, ({ entity }) => {
    const match = matchAround(world, entity), template = match && bannerTemplateOf(world, entity);
    if (!template) return;
    // Some templates come marked as in use, which would keep everyone from the banner.
    entity.fields.setFlag(GameObjectField.FLAGS, GameObjectFlag.IN_USE, false);
    const glow = figureOf(template, "linkedTrap");
    if (glow) glowOf.set(entity, summonObject(world, glow, match.map, entity));
  });
  world.on(entityLeaving, (entity) => {
    const glow = glowOf.find(entity);
    if (glow?.isGone === false) world.remove(glow);
  });
}

/** Undefined for anything but a banner. */
export function bannerTemplateOf(world: World, entity: Entity): GameObjectTemplate | undefined {
  const template = templateOfObject(world, entity);
  return template && isBanner(template) ? template : undefined;
}

export class Banners {
  /** Each post's place in the list is its spawn event. */
  constructor(private readonly match: Match, private readonly posts: readonly Post[]) {}

  /** A side cannot turn its own banner, nor anyone one that is about to be replaced. */
  bars(player: Player, object: Entity, spawn: BattleSpawn | undefined): boolean {
    const post = this.#postOf(object, spawn);
    if (!post) return false;
    return post.isRuin === true || post.bannerState !== spawn?.state ||
      post.holding.colours === this.match.sideOf(player);
  }

  turn(player: Player, object: Entity, spawn: BattleSpawn | undefined): void {
    const post = this.#postOf(object, spawn), side = this.match.sideOf(player);
    if (!post || this.bars(player, object, spawn)) return;
    interruptAuras(this.match.world, player, AuraInterrupt.PVP);
    if (post.holding.holder === side) post.defend(player, side);
    else post.assault(player, side);
  }

  #postOf(object: Entity, spawn: BattleSpawn | undefined): Post | undefined {
    return spawn && bannerTemplateOf(this.match.world, object) ? this.posts[spawn.event] : undefined;
  }
}

/** GM mode and its switches. They are kept through a logout, for as long as the account has the level. */
import type { Player } from "../../kernel/entity.ts";
import { characterDeleted, entering } from "../../kernel/events.ts";
import { accessChanged } from "../../kernel/operators.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { leaveCombat } from "../../rules/combat/threat.ts";
import { refreshHiding } from "../../rules/control/stealth.ts";
import { type Guise, guises, isOnDuty } from "../../rules/game_masters.ts";
import { minionsOf } from "../../rules/ownership.ts";
import { FRIEND_TO_ALL } from "../../rules/reputation.ts";
import { healthOf, setHealth } from "../../rules/vitals.ts";
import { type Command, command, Level, link, onOff, optional, refuse, yourself } from "../gm/api.ts";

/** By character id. */
const GUISES: PartFormat<Guise> = {
  name: "guise",
  version: 1,
  shape: {
    "isOnDuty?": Boolean,
    "isUnseen?": Boolean,
    "hasChatBadge?": Boolean,
    "refusesWhispers?": Boolean,
    "cannotDie?": Boolean,
  },
};

function wear(world: World, player: Player, guise: Guise): void {
  const { fields, session: { character } } = player,
    wasOnDuty = isOnDuty(player),
    isOn = guise.isOnDuty === true;
  guises.set(player, guise);
  refreshHiding(world, player);
  if (isOn === wasOnDuty) return;
  const isFriend = isOn && world.content.factionTemplates.has(FRIEND_TO_ALL);
  fields.setFlag(PlayerField.FLAGS, PlayerFlag.GAME_MASTER, isOn);
  fields.set(
    UnitField.FACTION_TEMPLATE,
    isFriend ? FRIEND_TO_ALL : world.content.races.get(character.race)!.factionTemplate,
  );
  if (isOn) [player, ...minionsOf(player)].forEach(leaveCombat);
}

function change(world: World, player: Player, changes: Guise): void {
  const guise = { ...guises.find(player), ...changes };
  world.records.of(GUISES).set(player.session.character.id, guise);
  wear(world, player, guise);
}

/** Takes off what the account's level no longer allows. */
function fitGuise(world: World, player: Player): void {
  const { character: { id }, account: { level } } = player.session, saved = world.records.of(GUISES).get(id);
  if (!saved) return;
  if (level >= Level.ADMINISTRATOR) return wear(world, player, saved);
  const guise = { refusesWhispers: level >= Level.MODERATOR && saved.refusesWhispers };
  world.records.of(GUISES).set(id, guise);
  wear(world, player, guise);
}

export function duty(world: World): void {
  const records = world.records.of(GUISES);
  world.on(entering.loaded, (player) => fitGuise(world, player));
  world.on(accessChanged, (player) => fitGuise(world, player));
  world.on(characterDeleted, (id) => records.delete(id));
  world.on(damageTaken, ({ victim }) => {
    if (guises.find(victim)?.cannotDie && healthOf(victim) === 0) setHealth(victim, 1);
  });
}

interface Switch {
  readonly name: string;
  readonly level: number;
  readonly title: string;
  readonly help: string;
  isOn(guise: Guise): boolean | undefined;
  set(isOn: boolean): Guise;
}

function toggle({ name, level, title, help, isOn, set }: Switch): Command {
  return command({
    name,
    level,
    args: { state: optional(onOff), me: yourself },
    help,
    run(call, { state, me }): void {
      if (me.session.account.level < level) {
        refuse(`The account of ${me.session.character.name} needs level ${level}.`);
      }
      if (state !== undefined) change(call.world, me, set(state));
      call.say(`${title} is ${isOn(guises.find(me) ?? {}) ? "on" : "off"}.`);
    },
  });
}

export const DUTY: readonly Command[] = [
  toggle({
    name: "gm",
    level: Level.ADMINISTRATOR,
    title: "GM mode",
    help:
      "In GM mode you bear the GM tag, nothing attacks you, no hazard hurts you, and you see through stealth.",
    isOn: (guise) => guise.isOnDuty,
    set: (isOn) => isOn ? { isOnDuty: true } : { isOnDuty: false, isUnseen: false },
  }),
  toggle({
    name: "gm visible",
    level: Level.ADMINISTRATOR,
    title: "Visibility",
    help: "Off, it turns GM mode on and whispers off, and those of a lower level neither see nor find you.",
    isOn: (guise) => !guise.isUnseen,
    set: (isOn) => isOn ? { isUnseen: false } : { isUnseen: true, isOnDuty: true, refusesWhispers: true },
  }),
  toggle({
    name: "gm chat",
    level: Level.ADMINISTRATOR,
    title: "The GM badge",
    help: "Shows the GM badge on what you say.",
    isOn: (guise) => guise.hasChatBadge,
    set: (hasChatBadge) => ({ hasChatBadge }),
  }),
  toggle({
    name: "gm unkillable",
    level: Level.ADMINISTRATOR,
    title: "Being unkillable",
    help: "Damage leaves you one point of health.",
    isOn: (guise) => guise.cannotDie,
    set: (cannotDie) => ({ cannotDie }),
  }),
  toggle({
    name: "whispers",
    level: Level.MODERATOR,
    title: "Accepting whispers",
    help: "Off, a player who whispers to you is told that you are not there.",
    isOn: (guise) => !guise.refusesWhispers,
    set: (isOn) => ({ refusesWhispers: !isOn }),
  }),
  command({
    name: "gm ingame",
    level: Level.ADMINISTRATOR,
    help: "Lists the staff who are in the world.",
    isReadOnly: true,
    run(call): void {
      const staff = [...call.world.players.values()].filter(({ session }) =>
        session.account.level > Level.PLAYER
      );
      call.list(staff, "No staff are in the world.", (player) => {
        const { character: { name }, account: { level } } = player.session;
        return `${link("player", name, name)}, level ${level}, GM mode ${isOnDuty(player) ? "on" : "off"}`;
      });
    },
  }),
];

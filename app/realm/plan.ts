/** From settings to the job of each process. */
import { join } from "node:path";
import { RealmType } from "../../auth/protocol/messages.ts";
import { roster } from "../../bridge/bots/roster.ts";
import { embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";
import { dialled, LOOPBACK, parseAddress } from "../addresses.ts";
import { contentOptions, likelyContent } from "../content/choice.ts";
import { metricsSecretOf, planControl } from "../control/access.ts";
import type { Jobs, Prepared, Roster } from "../jobs.ts";
import { portalSettingsOf } from "../portal/settings.ts";
import type { Setup } from "../settings/load.ts";
import type { Settings } from "../settings/schema.ts";
import { freePort } from "./ports.ts";
import { planRates } from "./rates.ts";

/** A binary's permissions are built in, so it cannot take whichever port is free. */
export const COMPILED_DATABASE_PORT = 15_432;
export const BRIDGE_SECRET_FILE = "bridge.secret";
const BOTS_SECRET_FILE = "bots.secret";
export const HOLDER_ID_FILE = "world.id";

export const SERVICES = ["database", "auth", "world", "bridge", "portal"] as const;
export type ServiceRole = typeof SERVICES[number];

/** All that is kept running. The bots listen on no port. */
export const LASTING_ROLES = [...SERVICES, "bots"] as const;
export type LastingRole = typeof LASTING_ROLES[number];

export type Plan = Pick<Jobs, "prepare"> & Partial<Pick<Jobs, LastingRole>>;

/** Gives a random text that is the same at every start, from the file of that name in the state folder. */
export type Kept = (name: string) => string;

/** Its content and its realm id are guesses, until {@link settlePlan}. */
export function planRealm(setup: Setup, only: readonly ServiceRole[], kept: Kept): Plan {
  const { settings } = setup, options = contentOptions(setup), content = likelyContent(options);
  const [hasAuth, hasWorld, hasBridge] = (["auth", "world", "bridge"] as const).map((role) =>
    only.includes(role)
  );
  const { database, databaseUrl = "" } = only.some((role) => role !== "bridge") ? planDatabase(setup) : {};
  const bots = hasBridge ? planRoster(settings, databaseUrl, kept) : undefined;
  const bridge = hasBridge ? { content, ...planBridge(settings, hasWorld, kept) } : undefined;
  return {
    database,
    prepare: {
      databaseUrl,
      content: hasWorld || hasBridge ? options : undefined,
      realm: hasWorld ? listingOf(settings, kept) : undefined,
      bots,
    },
    auth: hasAuth
      ? {
        databaseUrl,
        address: addressOf(settings.auth),
        control: planControl("auth", settings.control, kept, !hasWorld),
      }
      : undefined,
    world: hasWorld ? { databaseUrl, content, ...planWorld(settings, kept) } : undefined,
    portal: only.includes("portal")
      ? {
        databaseUrl,
        address: addressOf(settings.portal),
        settings: portalSettingsOf(settings),
        metricsSecret: metricsSecretOf(settings.control, kept),
      }
      : undefined,
    bridge: bridge && bots ? admitting(bridge, bots) : bridge,
    bots: bridge && bots &&
      {
        ...bots,
        bridge: dialled(bridge.address),
        operatorSecret: bridge.operatorSecret,
        inspector: bridge.inspector,
      },
  };
}

export function settlePlan(plan: Plan, { content, realmId }: Prepared): Plan {
  const { world, bridge } = plan;
  return {
    ...plan,
    world: world && { ...world, content: content ?? world.content, realmId: realmId ?? world.realmId },
    bridge: bridge &&
      {
        ...bridge,
        content: content ?? bridge.content,
        realmId: bridge.realmId && (realmId ?? bridge.realmId),
      },
  };
}

export function addressesOf(plan: Plan): Map<ServiceRole, Address> {
  return new Map(SERVICES.flatMap((role) => plan[role] ? [[role, plan[role].address]] : []));
}

export function addressOf({ bind, port }: { bind: string; port: number }): Address {
  return { host: bind, port };
}

function planDatabase({ stateDir, settings }: Setup): { database?: Jobs["database"]; databaseUrl?: string } {
  const { url, port } = settings.database;
  if (url) return { databaseUrl: url };
  const usualPort = (): number => Deno.build.standalone ? COMPILED_DATABASE_PORT : freePort(LOOPBACK);
  const address = { host: LOOPBACK, port: port || usualPort() }, password = randomSecret();
  return {
    database: { folder: join(stateDir, "database"), address, password },
    databaseUrl: embeddedDatabaseUrl(address, password),
  };
}

function listingOf({ realm, world }: Settings, kept: Kept): Jobs["prepare"]["realm"] {
  const { id, name, address, local_address: localAddress, local_subnets: localSubnets } = realm;
  const type = RealmType[realm.type], holderId = kept(HOLDER_ID_FILE);
  return { id, name, type, address, localAddress, localSubnets, port: world.port, holderId };
}

function planWorld(
  { realm, rates, world, control, plugins }: Settings,
  kept: Kept,
): Omit<Jobs["world"], "databaseUrl" | "content"> {
  const { logout_seconds: logoutSeconds, creatures_attack: creaturesAttack, motd } = world;
  return {
    address: addressOf(world),
    control: planControl("world", control, kept, true),
    realmId: realm.id,
    holderId: kept(HOLDER_ID_FILE),
    keepDeletedDays: world.keep_deleted_days,
    plugins: plugins.enabled ? { overrunMs: plugins.overrun_ms } : undefined,
    settings: {
      logoutSeconds,
      creaturesAttack,
      motd,
      hasTicketDesk: true,
      mailDelaySeconds: world.mail_delay_seconds,
      announcesEvents: world.announce_events,
      auctionBotLots: world.auction_bot_lots,
      charterSignatures: world.charter_signatures,
      scalesDungeons: world.scale_dungeons,
      isPvpRealm: realm.type === "pvp" || realm.type === "rppvp",
      honorMinKills: world.honor_min_kills,
      playerLimit: world.player_limit,
      tradeLogDays: world.trade_log_days,
      rates: planRates(rates),
    },
  };
}

function planRoster(
  { bots: { count, battling }, bridge }: Settings,
  databaseUrl: string,
  kept: Kept,
): Roster | undefined {
  if (count === 0) return undefined;
  if (!databaseUrl || bridge.auth) {
    throw new UserError(
      "Bots need accounts, which cannot be made for a realm elsewhere. Run them with their realm, or set bots.count to 0.",
    );
  }
  return { count, battling, secret: kept(BOTS_SECRET_FILE) };
}

/** An empty list admits all accounts already. */
function admitting(bridge: Jobs["bridge"], { count, secret }: Roster): Jobs["bridge"] {
  if (bridge.accounts.length === 0) return bridge;
  return {
    ...bridge,
    accounts: [...bridge.accounts, ...roster(count, secret).map(({ account }) => account)],
  };
}

function planBridge(settings: Settings, hasWorld: boolean, kept: Kept): Omit<Jobs["bridge"], "content"> {
  const { bridge } = settings, playsHere = hasWorld && !bridge.auth;
  const secret = bridge.secret || kept(BRIDGE_SECRET_FILE), { port } = settings.inspector;
  return {
    address: addressOf(bridge),
    auth: parseAddress(bridge.auth) ?? dialled(addressOf(settings.auth)),
    world: playsHere ? dialled(addressOf(settings.world)) : parseAddress(bridge.world),
    realm: playsHere ? settings.realm.name : bridge.realm || undefined,
    realmId: playsHere ? settings.realm.id : undefined,
    metricsSecret: metricsSecretOf(settings.control, kept),
    accounts: bridge.accounts,
    operatorSecret: secret,
    auditDir: bridge.audit_dir,
    inspector: port ? { address: { host: LOOPBACK, port }, secret } : undefined,
  };
}

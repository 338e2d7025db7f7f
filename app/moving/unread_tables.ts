/** What CMaNGOS keeps in the tables that a move does not read. */

/** Its logs, caches and own settings, which no player would miss. */
const HOUSEKEEPING = new RegExp(
  "^(account_logons|account_instances_entered|antispam_.*|realmcharacters|realmlist|system_fingerprint_usage|" +
    "uptime|.*_db_version|ahbot_items|character_stats|(creature|gameobject)_respawn|instance|instance_reset|" +
    "game_event_status|saved_variables|world|pvpstats_.*)$",
);
/** Their cells need not be text. */
const OPAQUE = ["account_data", "character_account_data", "world_state"];

const MEANINGS: Readonly<Record<string, string>> = {
  account_data: "Interface settings of accounts, which a client also keeps in its WTF folder",
  account_raf: "Recruit-a-friend links",
  bugreport: "Bug reports",
  character_account_data: "Interface settings of characters, which a client also keeps in its WTF folder",
  character_forgotten_skills: "Weapon skills that were lost with a talent",
  character_honor_cp: "Honor and kills of the last two weeks",
  character_instance: "Characters' ties to instances",
  character_queststatus_weekly: "Weekly quests that were done this week",
  gm_surveys: "Surveys on game masters",
  group_instance: "Groups' ties to instances",
  guild_eventlog: "Entries of guilds' logs",
  playerbot_saved_data: "Orders of playerbots",
  world_state: "The state of world events",
};

export function isWorthReading(table: string): boolean {
  return !HOUSEKEEPING.test(table) && !OPAQUE.includes(table);
}

/** Undefined for a table that is not worth a word. */
export function describeUnread(table: string): string | undefined {
  if (HOUSEKEEPING.test(table)) return undefined;
  return Object.hasOwn(MEANINGS, table) ? `${MEANINGS[table]} (${table})` : `Rows of the table ${table}`;
}

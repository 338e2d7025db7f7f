/** The channels that belong to the game, by the names that an English client gives them. */
import { ChannelFlag } from "../../protocol/messages/channels.ts";

export interface PublicKind {
  /** The whole name, or what comes before ` - ` and a place. */
  readonly title: string;
  readonly flags: number;
  /** Whoever crosses a border is moved to the new zone's. */
  readonly followsZone?: boolean;
  /** The rank of honor that speaking takes. */
  readonly speakingRank?: number;
}

const PLAIN = ChannelFlag.PUBLIC | ChannelFlag.NOT_LFG;
const KINDS: readonly PublicKind[] = [
  { title: "General", flags: PLAIN, followsZone: true },
  { title: "LocalDefense", flags: PLAIN, followsZone: true },
  { title: "WorldDefense", flags: PLAIN, speakingRank: 11 },
  { title: "Trade", flags: PLAIN | ChannelFlag.TRADE | ChannelFlag.CITY },
  { title: "GuildRecruitment", flags: PLAIN | ChannelFlag.CITY },
  { title: "LookingForGroup", flags: ChannelFlag.PUBLIC | ChannelFlag.LFG },
];
const BEFORE_PLACE = " - ";

export function publicKindOf(name: string): PublicKind | undefined {
  const [title] = name.toLowerCase().split(BEFORE_PLACE);
  return KINDS.find((kind) => kind.title.toLowerCase() === title);
}

export function nameIn({ title }: PublicKind, zoneName: string): string {
  return title + BEFORE_PLACE + zoneName;
}

export function flagsOf(kind: PublicKind | undefined): number {
  return kind?.flags ?? ChannelFlag.PRIVATE;
}

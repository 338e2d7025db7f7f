import { Fleet } from "../../bridge/bots/fleet.ts";
import { roster } from "../../bridge/bots/roster.ts";
import { systemClock } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { logger, throttledWarnings } from "../../lib/log.ts";
import { formatAddress } from "../addresses.ts";
import { brainsOf, keepReportingBrains } from "../inspector/brain_reports.ts";
import { runService } from "../process/role.ts";

await runService("bots", async ({ bridge, operatorSecret, count, secret, battling, inspector }, parent) => {
  await parent.turn;
  const warn = throttledWarnings(logger("bots"), systemClock);
  const fleet = new Fleet({
    url: `http://${formatAddress(bridge)}`,
    operatorSecret,
    recruits: roster(count, secret, battling),
    onError: (name, error) => warn("{name} will enter again: {reason}", { name, reason: messageOf(error) }),
  });
  parent.questions.answerers.set("brains", () => brainsOf(fleet));
  const reports = inspector && keepReportingBrains(fleet, inspector, systemClock);
  return () => {
    reports?.cancel();
    return fleet[Symbol.asyncDispose]();
  };
});

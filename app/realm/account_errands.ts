/** Does for a world's commands what only the accounts' store can. */
import { bannableAddress } from "../../auth/accounts/bans.ts";
import { createAccount, isAccountName, isPasswordOf, newAccount } from "../../auth/accounts/rules.ts";
import { type AccountStore, type AccountSummary, type Ban, FOREVER } from "../../auth/accounts/store.ts";
import { UserError } from "../../lib/errors.ts";
import * as gm from "../../world/features/gm/api.ts";
import { type Doer, doer } from "../../world/net/errand_runner.ts";

/** Accounts come before addresses, so a search for the latter must reach past all of the former. */
const MAX_BANS = 100_000;

export function accountErrands(accounts: AccountStore): Doer[] {
  return [
    doer(gm.FIND_ACCOUNT, async (wanted) => {
      if ("name" in wanted && !isAccountName(wanted.name)) return null;
      const [found] = await accounts.list({
        ..."id" in wanted ? wanted : { name: wanted.name.toUpperCase() },
        limit: 1,
      });
      return found ? factsOf(found) : null;
    }),
    doer(gm.SEARCH_ACCOUNTS, async (query) => (await accounts.list(query)).map(factsOf)),
    doer(gm.CREATE_ACCOUNT, ({ name, password }) => createAccount(accounts, name, password)),
    doer(gm.DELETE_ACCOUNT, (id) => accounts.delete(id)),
    doer(gm.SET_ACCOUNT_LEVEL, ({ id, level }) => accounts.setLevel(id, level)),
    doer(gm.SET_PASSWORD, async ({ name, password, old }) => {
      const { account } = await accounts.lookUp(name, "");
      if (!account) throw new UserError(`The account ${name} is gone.`);
      if (old !== undefined && !isPasswordOf(account, old)) throw new UserError("The old password is wrong.");
      await accounts.setCredentials(account.id, newAccount(name, password));
    }),
    doer(gm.BAN_ACCOUNT, ({ id, until, ...note }) => accounts.banAccount(id, until ?? FOREVER, note)),
    doer(gm.BAN_ADDRESS, async ({ target, until, ...note }) => {
      const address = bannableAddress(target);
      if (!address) throw new UserError(`${gm.echo(target)} is not an IP address, such as 203.0.113.7.`);
      const { isAddressBanned } = await accounts.lookUp("", address);
      await accounts.banAddress(address, until ?? FOREVER, note);
      return { address, wasBanned: isAddressBanned };
    }),
    doer(
      gm.LIST_BANS,
      async ({ kind, contains }) =>
        (await accounts.bans(contains, MAX_BANS)).filter((ban) => ban.kind === kind).map(banFactsOf),
    ),
  ];
}

function factsOf({ id, name, gmLevel, ban }: AccountSummary): gm.AccountFacts {
  return { id, name, level: gmLevel, ban: ban ? banFactsOf({ ...ban, target: name }) : null };
}

function banFactsOf({ target, until, reason, by }: Omit<Ban, "kind">): gm.BanFacts {
  return { target, until: until === FOREVER ? null : until, reason, by };
}

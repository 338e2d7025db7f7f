import type { Command } from "commander";
import type { z } from "zod";
import * as routes from "../../../auth/control/realms.ts";
import { REALM_TYPES } from "../../../auth/realms/store.ts";
import { checkInput } from "../../../lib/control/route.ts";
import { UserError } from "../../../lib/errors.ts";
import { type AdminCommands, table } from "../command.ts";
import { chooseRealm, NO_REALM } from "../realm_choice.ts";

type FieldFlags = Partial<
  Record<"address" | "port" | "localAddress" | "localSubnets" | "type" | "playerLimit", string>
>;

export const realmCommands: AdminCommands = (parent, act) => {
  const realm = parent.command("realm").description("List, add and edit realms.");

  realm.command("list")
    .description("List the realms, and whether each is online.")
    .action(act(async (admin) => {
      const result = (await admin.auth(routes.LIST_REALMS, {})).map(
        ({ isOnline: online, onlineCount: players, id, name, address, port, content }) => (
          { id, name, address, port, online, players, content }
        ),
      );
      const rows = result.map((
        { id, name, address, port, online, players, content },
      ) => [id, name, address || "(as reached)", port, online ? "online" : "offline", players, content]);
      return {
        result,
        text: table(["ID", "NAME", "ADDRESS", "PORT", "STATE", "PLAYERS", "CONTENT"], rows, NO_REALM),
      };
    }));

  withFields(realm.command("add"))
    .description("Add a realm to the list. It is offline until a world runs with its id.")
    .argument("<name>")
    .option("--id <id>", "1 to 255 (default: the first that is free)")
    .action(act(async (admin, name: string, flags: FieldFlags & { id?: string }) => {
      const result = await admin.auth(routes.ADD_REALM, { ...fieldsOf(flags), name, id: flags.id });
      const start = `deno task serve --set realm.id=${result.id} --set world.port=${result.port}`;
      return {
        result,
        text: `Added realm ${result.id}, ${result.name}. To run it on this database: ${start}`,
      };
    }));

  withFields(realm.command("edit"))
    .description("Change what the list shows of a realm. An edit stays until its setting is changed.")
    .argument("[realm]", "its id or name, in place of --realm")
    .option("--name <name>", "1 to 32 characters")
    .action(act(async (admin, typed: string | undefined, flags: FieldFlags & { name?: string }) => {
      const changes = { ...fieldsOf(flags), name: flags.name };
      if (Object.values(changes).every((value) => value === undefined)) {
        throw new UserError("Say what to change, such as --name NAME or --address HOST. --help lists all.");
      }
      checkInput(routes.EDIT_REALM, { ...changes, id: 1 });
      const { id } = chooseRealm(await admin.auth(routes.LIST_REALMS, {}), typed ?? admin.flags.realm);
      const result = await admin.auth(routes.EDIT_REALM, { ...changes, id });
      return {
        result,
        text: `Changed realm ${id}, ${result.name}. Clients see it in their next realm list.`,
      };
    }));
};

function withFields(command: Command): Command {
  return command
    .option("--address <host>", 'that players dial; "" for the one at which each reached the logon server')
    .option("--port <port>", "that players dial")
    .option("--local-address <host>", "for clients in the local subnets")
    .option("--local-subnets <subnets>", "such as 192.168.1.0/24, with commas between")
    .option("--type <type>", `the list's label: ${REALM_TYPES.join(", ")}`)
    .option("--player-limit <count>", "at which the list shows the realm as most crowded");
}

function fieldsOf(flags: FieldFlags): Omit<z.input<typeof routes.EDIT_REALM.input>, "id"> {
  const { address, port, localAddress, playerLimit } = flags;
  const localSubnets = flags.localSubnets?.split(",").map((each) => each.trim()).filter(Boolean);
  const type = flags.type?.toLowerCase() as typeof REALM_TYPES[number] | undefined;
  return { address, port, localAddress, localSubnets, type, playerLimit };
}

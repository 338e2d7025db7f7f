import * as routes from "../../../auth/control/realms.ts";
import { type AdminCommands, table } from "../command.ts";
import { NO_REALM } from "../realm_choice.ts";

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
};

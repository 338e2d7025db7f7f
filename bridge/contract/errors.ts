/** Each error and its HTTP status. Like `constants.ts`, this file loads no other. */
export const ERROR_STATUS = {
  invalid_json: 400,
  unknown_param: 400,
  unsupported_action: 400,
  weak_token: 400,
  invalid_race_class: 400,
  missing_face_target: 400,
  not_in_sight: 400,
  quest_not_in_log: 400,
  no_item_at_slot: 400,
  item_not_usable: 400,
  nothing_to_read: 400,
  no_route: 400,
  no_portal: 400,
  opcode_not_allowed: 400,
  unauthorized: 401,
  /** The secret is good, but not for this route or token. */
  forbidden: 403,
  origin_refused: 403,
  account_not_permitted: 403,
  gm_not_allowed: 403,
  /** The logon server said no; the hint says why. */
  logon_refused: 403,
  not_found: 404,
  /** Also after the bridge restarted. The same `POST /lease` then gives the same secret again. */
  no_lease: 404,
  no_session: 404,
  character_not_found: 404,
  token_in_use: 409,
  account_in_use: 409,
  /** A lease keeps to its first character. */
  character_mismatch: 409,
  /** The game refused the name, race or class; the hint says why. */
  char_create_failed: 409,
  char_delete_failed: 409,
  action_id_reused: 409,
  /** The character is on its way to another map. */
  not_in_world: 409,
  moving: 409,
  cannot_move: 409,
  no_offer: 409,
  /** The character was in the world and is no longer. `POST /session` brings it back. */
  session_gone: 410,
  body_too_large: 413,
  upgrade_required: 426,
  too_many_requests: 429,
  internal_error: 500,
  realm_unreachable: 502,
  login_failed: 502,
  realm_full: 503,
  shutting_down: 503,
  timeout: 504,
} as const;

/** A bad parameter gives 400, and its name in snake case: `missing_quest_id`, `invalid_guid`. */
export type ErrorCode = keyof typeof ERROR_STATUS | `missing_${string}` | `invalid_${string}`;

export interface ErrorResponse {
  readonly ok: false;
  readonly error: ErrorCode;
  readonly param?: string;
  readonly hint?: string;
}

/** A request that the bridge or its client turns down before the game sees it. The message is the hint. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(readonly code: ErrorCode, hint: string, readonly param?: string) {
    super(hint);
  }
}

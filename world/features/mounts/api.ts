import type { Player } from "../../kernel/entity.ts";
import { Form, formOf } from "../../rules/stats/base.ts";

/** Besides these and none, a form has no seat for a saddle. Shadowform and stealth are 28 and 30. */
const UPRIGHT_FORMS: readonly number[] = [0, Form.BATTLE, Form.DEFENSIVE, Form.BERSERKER, 28, 30];

export function canSitInSaddle(player: Player): boolean {
  return UPRIGHT_FORMS.includes(formOf(player));
}

/** A creature with a script: a puppet that also has timers, phases and adds. */
import type { Point, Pose } from "../../../lib/geometry.ts";
import { conductOf, evade } from "../../features/creatures/api.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { takesOrders } from "../../rules/ownership.ts";
import { type Encounter, encounterLedBy } from "./encounter.ts";
import { runAs, type Script } from "./faults.ts";
import type { CreatureHooks } from "./hooks.ts";
import { Puppet } from "./puppet.ts";
import { type Action, type AddOptions, type Delay, type SceneStep, Span } from "./span.ts";
import { type Stage, stageOf } from "./stage.ts";

/** Called as the phase begins. The timers that it sets on its span end with the phase. */
export type Phase = (phase: Span) => void;

/** `after`, `scene` and `summon` belong to its fight while it is in one, and otherwise to its life. */
export class Actor extends Puppet implements Script {
  readonly #hooks: CreatureHooks[] = [];
  /** What each fight begins with. */
  readonly #habits: Phase[] = [];
  #life: Span;
  #fight: Span | undefined;
  #phase: { readonly run: Phase; readonly span: Span } | undefined;

  constructor(world: World, unit: Unit, readonly name: string) {
    super(world, unit);
    this.#life = this.newSpan();
  }

  get stage(): Stage {
    return stageOf(this.world, this.unit.map);
  }

  get phase(): Phase | undefined {
    return this.#phase?.run;
  }

  /** Its fight, or with none its life. */
  get span(): Span {
    return this.#fight ?? this.#life;
  }

  get adds(): Puppet[] {
    return this.span.adds;
  }

  /** Makes it a boss of that encounter, which then begins, is reset and is done with its fight. */
  leads(name: string): Encounter {
    const encounter = this.stage.encounter(name);
    encounter.addBoss(this.unit);
    return encounter;
  }

  /** From the start of each fight until its end, whatever the phase. */
  inFight(first: Delay, repeat: Delay, action: Action): void {
    this.#habits.push((fight) => fight.every(first, repeat, action));
  }

  /** Once in each fight, or with a `phase` once in that. */
  belowHealth(percent: number, action: Action, phase?: Span): void {
    const watch: Phase = (span) => span.when(() => this.isAlive && this.healthPercent <= percent, action);
    if (phase) watch(phase);
    else this.#habits.push(watch);
  }

  /** Ends the phase that it is in. Outside a fight there are none. */
  enter(run: Phase): void {
    if (!this.#fight) return;
    this.#leavePhase();
    const span = new Span(this.world, this.unit.map, this.unit, this.#fight);
    this.#phase = { run, span };
    run(span);
  }

  after(delay: Delay, action: () => void): void {
    this.span.after(delay, action);
  }

  scene(...steps: readonly SceneStep[]): void {
    this.span.scene(...steps);
  }

  summon(entry: number, place: Point | Pose, options?: AddOptions): Puppet | undefined {
    return this.span.summon(entry, place, options);
  }

  /** One that the script ends itself, or that ends as the creature goes. */
  newSpan(): Span {
    return new Span(this.world, this.unit.map, this.unit);
  }

  /** For a helper that needs hooks of its own, beside those that the script returns. */
  on(hooks: CreatureHooks): void {
    this.#hooks.push(hooks);
  }

  override setUntouchable(isOn: boolean): void {
    super.setUntouchable(isOn);
    if (isOn) this.#fight?.onEnd(() => super.setUntouchable(false));
  }

  override setHidden(isOn: boolean): void {
    super.setHidden(isOn);
    if (isOn) this.#fight?.onEnd(() => super.setHidden(false));
  }

  /** For `bind_creatures.ts`, as are all that follow. */
  tell(call: (hooks: CreatureHooks) => void): void {
    for (const hooks of this.#hooks) runAs(this.world, this, () => call(hooks));
  }

  beginFight(): void {
    this.endFight("wipe");
    const fight = this.#fight = this.newSpan(), conduct = conductOf(this.unit);
    const { swings, chases, cannotDie, rangedMode } = conduct;
    runAs(this.world, this, () => {
      fight.onEnd(() => Object.assign(conduct, { swings, chases, cannotDie, rangedMode }));
      // A charm or a database script can end a fight with no evading.
      fight.when(
        () => !this.isFighting || takesOrders(this.unit),
        () => this.isAlive && this.endFight("wipe"),
      );
      for (const habit of this.#habits) habit(fight);
    });
  }

  /** Its adds outlast its death. */
  endFight(how: "wipe" | "death"): void {
    const fight = this.#fight;
    this.#fight = undefined;
    this.#leavePhase();
    fight?.end();
    if (how === "wipe") return fight?.dismissAdds();
    this.#life.end();
    this.#life = this.newSpan();
    for (const { unit } of fight?.adds ?? []) this.#life.adopt(unit);
  }

  /** One that leads no encounter may be an add of any on its copy. */
  recover(): void {
    const { world, unit } = this, own = encounterLedBy.find(unit);
    if (own) own.reset();
    else if (unit.map.copy) this.stage.resetEncounters();
    if (this.isFighting) evade(world, unit);
    // Under its bare name, or a hook that throws here would be called for ever.
    for (const hooks of this.#hooks) runAs(world, { name: this.name }, () => hooks.onFault?.());
  }

  #leavePhase(): void {
    const span = this.#phase?.span;
    this.#phase = undefined;
    span?.end();
  }
}

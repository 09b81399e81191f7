import type { VNode } from "preact";
import type { Life } from "../engine/life";
import { NEEDS, type Need } from "../engine/vocabulary";
import { useRules } from "../rulebook/useRules";
import { money, say } from "../words";
import css from "./Play.module.css";

const WORRYING = 25;

function isWorrying(need: Need, value: number): boolean {
  if (need === "rep") return false;
  return need === "heat" ? value > 50 : value < WORRYING;
}

export function Needs({ life }: { life: Life }): VNode {
  return (
    <div class={css.needs}>
      {NEEDS.map((need) => (
        <label
          key={need}
          title={say(`${need}Help`)}
          data-worrying={isWorrying(need, life.needs[need])}
        >
          {say(need)} <b>{life.needs[need]}</b>
          <progress max={100} value={life.needs[need]} />
        </label>
      ))}
    </div>
  );
}

/** What the latest move changed by enough to notice. */
export function Changes({ life, least = 1 }: { life: Life; least?: number }): VNode {
  const { cityOf } = useRules();
  const signed = (by: number, size: string | number) => `${by > 0 ? "+" : "−"}${size}`;
  const { cash = 0, stash = 0 } = life.changes;
  const wealth = cash + stash;
  return (
    <p class={css.changes}>
      {Math.abs(wealth) >= 0.01 && (
        <span data-good={wealth > 0}>{signed(wealth, money(cityOf(life), Math.abs(wealth)))}</span>
      )}
      {NEEDS.map((need) => {
        const by = life.changes[need] ?? 0;
        if (Math.abs(by) < (need === "health" ? 1 : least)) return null;
        return (
          <span key={need} data-good={by > 0 !== (need === "heat")}>
            {say(need)} {signed(by, Math.abs(by))}
          </span>
        );
      })}
    </p>
  );
}

import type { VNode } from "preact";
import { Button, Modal } from "../../shell";
import type { Life } from "../engine/life";
import { Flag } from "../parts/Flag";
import { useRules } from "../rulebook/useRules";
import { Portrait } from "../scene/Portrait";
import { money, nameOf, read, say } from "../words";
import css from "./Play.module.css";
import { Character } from "./panels";

interface OpeningProps {
  life: Life;
  ranks: boolean;
  onDone: () => void;
}

/** Who the dice have made you, before the first morning begins. */
export function Opening({ life, ranks, onDone }: OpeningProps): VNode {
  const rules = useRules();
  const city = rules.cityOf(life);
  const means = { cash: money(city, life.cash), meal: money(city, 1) };
  return (
    <Modal label={nameOf(life)} class={css.event} onClose={onDone}>
      <div class={css.opening}>
        <Portrait person={{ from: life.cities[0], name: life.name, age: rules.ageOf(life) }} />
        <div>
          <h2>
            <Flag city={city.id} /> {read(city, "name")}
          </h2>
          <p>{say(`${city.difficulty}City`)}</p>
          <p class="muted">{say("firstMeans", means)}</p>
        </div>
      </div>
      <Character life={life} />
      {!ranks && <small class="muted">{say("wontRank")}</small>}
      <Button data-autofocus onClick={onDone}>
        {say("firstMorning")}
      </Button>
    </Modal>
  );
}

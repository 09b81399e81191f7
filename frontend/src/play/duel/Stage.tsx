import type { ComponentChildren } from "preact";
import { cx, Face } from "../../shell";
import { GhostFigure } from "../art/GhostFigure";
import { Hand } from "../art/Hand";
import { HunterFigure } from "../art/HunterFigure";
import { Pips } from "../art/Pips";
import type { Role, Throw, Turn } from "../types";
import { describeTurn, opponentOf, pointsOf } from "./commentary";
import css from "./Stage.module.css";
import { ThrowButtons } from "./ThrowButtons";
import { useReveal } from "./useReveal";

interface Props {
  you: Role;
  opponent: string;
  /** Left out in practice, where the two roles' figures stand in. */
  playerIds?: Record<Role, string>;
  firstTo: number;
  turns: Turn[];
  yourThrow: Throw | null;
  theyThrew: boolean;
  onThrow: (shape: Throw) => void;
  /** Shown between the two players: a clock, or a label. */
  centre: ComponentChildren;
  prompt: ComponentChildren;
  /** Set once the duel is over. It takes the buttons' place after the last reveal. */
  outcome?: ComponentChildren;
}

/** Two hands, a score and three buttons: the same for a real duel and a practice one. */
export function Stage(props: Props) {
  const { you, opponent, firstTo, turns, yourThrow, theyThrew, outcome } = props;
  const them = opponentOf(you);
  const shown = useReveal(turns, you);
  const pumping = shown.length < turns.length;
  const onShow = pumping || yourThrow ? undefined : shown.at(-1);

  return (
    <div class={css.stage}>
      <div class={css.arena}>
        <div class={css.score}>
          <Corner
            id={props.playerIds?.[you]}
            side={you}
            name="You"
            points={pointsOf(you, shown)}
            firstTo={firstTo}
          />
          {props.centre}
          <Corner
            id={props.playerIds?.[them]}
            side={them}
            name={opponent}
            points={pointsOf(them, shown)}
            firstTo={firstTo}
          />
        </div>
        <div class={cx(css.hands, pumping && css.pumping)}>
          <Arm side={you} turn={onShow} ready={!pumping && yourThrow !== null} />
          <Arm side={them} turn={onShow} ready={!pumping && theyThrew} />
        </div>
        <p class={css.call} aria-live="polite">
          {pumping && "Rock, paper, scissors…"}
          {onShow && describeTurn(onShow, you)}
          {!pumping && !onShow && `First to ${firstTo}`}
        </p>
      </div>
      {outcome && !pumping ? (
        outcome
      ) : (
        <div class={css.controls}>
          <p>{pumping ? "Here it comes" : props.prompt}</p>
          <ThrowButtons
            chosen={pumping ? turns[turns.length - 1][you] : yourThrow}
            locked={pumping || yourThrow !== null}
            onThrow={props.onThrow}
          />
        </div>
      )}
    </div>
  );
}

interface CornerProps {
  id?: string;
  side: Role;
  name: string;
  points: number;
  firstTo: number;
}

function Corner({ id, side, name, points, firstTo }: CornerProps) {
  const figure = side === "ghost" ? <GhostFigure look="free" /> : <HunterFigure />;
  return (
    <div class={css.corner}>
      {id ? <Face id={id} size={48} /> : figure}
      <bdi>{name}</bdi>
      <Pips label={name} filled={points} of={firstTo} />
    </div>
  );
}

function Arm({ side, turn, ready }: { side: Role; turn?: Turn; ready: boolean }) {
  const verdict = turn?.point && (turn.point === side ? css.won : css.lost);
  return (
    <div class={cx(css.arm, css[side])}>
      <div class={cx(css.wrist, verdict)}>
        <Hand shape={turn?.[side] ?? "rock"} />
      </div>
      {ready && <span class={css.ready}>Ready</span>}
    </div>
  );
}

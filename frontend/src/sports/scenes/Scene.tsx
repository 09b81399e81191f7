import type { VNode } from "preact";
import { BallGame } from "./BallGame";
import { BASKETBALL } from "./basketball";
import { BOXING } from "./boxing";
import { Fight } from "./Fight";
import { FOOTBALL } from "./football";
import { IMPACT_SECONDS, type SceneProps, skin } from "./moment";
import { WRESTLING } from "./wrestling";

const SEATS_A_ROW = 26;
const SEATS = Array.from({ length: 2 * SEATS_A_ROW }, (_, seat) => seat);

/** Each end wears its side's colour, and jumps for that side's big moments. */
function Crowd({ match, play, elapsed, beat }: SceneProps): VNode {
  return (
    <g>
      {SEATS.map((seat) => {
        const row = Math.floor(seat / SEATS_A_ROW);
        const x = 3 + (seat % SEATS_A_ROW) * 12.3 + row * 6;
        const side = x < 160 ? "home" : "away";
        const roars = play.banner !== "" && play.side === side && elapsed >= IMPACT_SECONDS;
        const jump = Math.abs(Math.sin(beat * (roars ? 8 : 1.5) + seat * 2.4)) * (roars ? 7 : 1);
        return (
          <g key={seat} transform={`translate(${x} ${12 + row * 13 - jump})`}>
            <rect
              x={-5}
              y={3}
              width={10}
              height={16}
              rx={4}
              fill={seat % 3 ? match[side].colour : "#8792ad"}
            />
            <circle r={3.6} fill={skin(seat * 3)} />
          </g>
        );
      })}
    </g>
  );
}

export function Scene(props: SceneProps): VNode {
  const { sport } = props.match;
  return (
    <svg viewBox="0 0 320 210" role="img" aria-label={`The ${sport} match`}>
      <Crowd {...props} />
      {sport === "football" && <BallGame {...props} game={FOOTBALL} />}
      {sport === "basketball" && <BallGame {...props} game={BASKETBALL} />}
      {sport === "boxing" && <Fight {...props} style={BOXING} />}
      {sport === "wrestling" && <Fight {...props} style={WRESTLING} />}
    </svg>
  );
}

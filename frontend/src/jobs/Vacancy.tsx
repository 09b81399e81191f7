import { Briefcase } from "lucide-preact";
import {
  api,
  Button,
  Card,
  Chip,
  confetti,
  formatMint,
  Loaded,
  me,
  openSheet,
  refreshMe,
  type Schemas,
  type Slots,
  sound,
  useAction,
} from "../shell";
import { hurdleOf, useWorkingLife } from "./workingLife";

let kept: { key: string; life: Schemas["WorkingLife"] } | undefined;
let hasSoughtWork = false;

/** Every place has a notice, and they change only for someone who applies or works. */
async function readLife(): Promise<Schemas["WorkingLife"]> {
  const player = me.peek();
  const key = `${player?.id} ${player?.play.round} ${player?.level}`;
  hasSoughtWork ||= !!player?.living.shift;
  if (hasSoughtWork || kept?.key !== key) kept = { key, life: await api.get("/api/job") };
  return kept.life;
}

async function apply(): Promise<void> {
  hasSoughtWork = true;
  const { interview } = await api.post("/api/job/applications", { body: {} });
  if (interview) return openSheet("interview", { paper: interview });
  sound.play("win");
  confetti();
  await refreshMe();
}

/** The notice in a business's window. */
export default function Vacancy({ tile, kind }: Slots["inside"]) {
  const life = useWorkingLife(readLife);
  const { run, busy } = useAction(apply);
  return (
    <Loaded load={life}>
      {({ openings, shift, barred_tiles }) => {
        const opening = openings[kind];
        if (!opening) return null;
        if (barred_tiles.includes(tile))
          return <p class="muted">They will not interview you again in this town.</p>;
        const isOurs = shift?.place.tile === tile;
        const wage = (
          <Chip tone="money">{formatMint(isOurs ? shift.hourly : opening.hourly)} an hour</Chip>
        );
        return (
          <Card title={isOurs ? "You work here" : "Now hiring"} icon={Briefcase} action={wage}>
            <p>
              <b>{opening.title}</b> · {opening.skill_name}
              {!shift && ` · ${hurdleOf(opening)}`}
            </p>
            {shift ? (
              <Button variant="secondary" onClick={() => openSheet("job")}>
                {isOurs ? "See my pay slip" : "See the job I have"}
              </Button>
            ) : (
              <Button busy={busy} onClick={() => run()}>
                {opening.pass_mark ? "Ask for an interview" : "Start work"}
              </Button>
            )}
          </Card>
        );
      }}
    </Loaded>
  );
}

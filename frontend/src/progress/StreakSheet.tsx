import { Flame, Snowflake } from "lucide-preact";
import {
  api,
  Chip,
  cx,
  formatMint,
  formatTime,
  Loaded,
  me,
  type Schemas,
  Sheet,
  Stack,
  useLoad,
} from "../shell";
import css from "./Streak.module.css";

type Streak = Schemas["StreakView"];

const MARKS = {
  kept: { tone: "duel", icon: Flame, label: "kept" },
  frozen: { tone: "free", icon: Snowflake, label: "saved by the freeze" },
  missed: { tone: "plain", icon: null, label: "missed" },
  open: { tone: "plain", icon: null, label: "still to do" },
} as const;

const FLAME =
  "M50 2c4 20 16 28 27 41 8 10 13 20 13 33a40 40 0 0 1-80 0c0-14 6-25 15-33 1 8 4 13 9 16-3-22 3-43 16-57z";

function Fire({ days, isLit }: { days: number; isLit: boolean }) {
  return (
    <svg class={cx(css.fire, isLit && css.lit)} viewBox="0 0 100 118" aria-hidden="true">
      <path class={css.outer} d={FLAME} />
      <path class={css.inner} d={FLAME} />
      <text x="50" y="99" font-size={days > 99 ? 22 : 32}>
        {days}
      </text>
    </svg>
  );
}

function Week({ week }: { week: Streak["week"] }) {
  return (
    <ol class={css.week}>
      {week.map(({ starts_at, mark }) => {
        const { tone, icon: Icon, label } = MARKS[mark];
        const date = new Date(starts_at * 1000);
        return (
          <li key={starts_at} data-tone={tone}>
            <span class={cx(css.day, mark === "open" && css.open)}>
              {Icon && <Icon size={20} strokeWidth={2.5} />}
            </span>
            {date.toLocaleDateString([], { weekday: "short", timeZone: "UTC" })}
            <span class="visually-hidden">{label}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Details({ streak }: { streak: Streak }) {
  const isKept = streak.week.at(-1)?.mark === "kept";
  const endsAt = formatTime(streak.day_ends_at);
  const next = streak.milestones.find(({ days }) => days > streak.days);
  return (
    <Stack gap={4} class={css.streak}>
      <Fire days={streak.days} isLit={isKept} />
      <div>
        <h2>{streak.days ? `${streak.days}-day streak` : "No streak yet"}</h2>
        <p class="muted">
          {isKept
            ? `Today is done. The next day starts at ${endsAt}.`
            : `By ${endsAt}, play a game, finish a quest, ride something, or give a hug or a gift. Each day earns ${streak.day_xp} XP.`}
        </p>
      </div>
      <Week week={streak.week} />
      <p class={css.chips}>
        <Chip tone={streak.has_freeze ? "free" : "plain"} icon={Snowflake}>
          {streak.has_freeze ? "A freeze saves one missed day" : "Freeze used: back on Monday"}
        </Chip>
        <Chip tone="gold">Best: {streak.best}</Chip>
      </p>
      <ol class={css.milestones} aria-label="Rewards">
        {streak.milestones.map((milestone) => (
          <li
            key={milestone.days}
            data-tone={milestone.days <= streak.days ? "money" : "plain"}
            aria-current={milestone === next}
          >
            Day {milestone.days}
            <b>{formatMint(milestone.reward)}</b>
          </li>
        ))}
      </ol>
    </Stack>
  );
}

export default function StreakSheet() {
  const streak = useLoad(() => api.get("/api/streak"), [me.value?.living.streak_is_kept]);
  return (
    <Sheet title="Daily streak">
      <Loaded load={streak}>{(data) => <Details streak={data} />}</Loaded>
    </Sheet>
  );
}

import { Progress, Stack } from "../shell";
import css from "./Jobs.module.css";
import type { WorkingLife } from "./workingLife";

export function Skills({ life: { skills, rules } }: { life: WorkingLife }) {
  const strongestFirst = [...skills].sort((one, other) => other.minutes - one.minutes);
  return (
    <Stack>
      <p class="muted">
        {rules.waiver_minutes} paid minutes in a skill end its interviews. Every{" "}
        {rules.level_minutes} add a level, and {rules.raise_percent}% to the pay of your next job.
      </p>
      <ul class={css.skills}>
        {strongestFirst.map(({ id, name, minutes, level }) => (
          <li key={id}>
            <b>{name}</b>
            <Progress
              label={`${name}: minutes towards the next level`}
              value={minutes - Math.min(level, rules.top_skill_level - 1) * rules.level_minutes}
              max={rules.level_minutes}
            />
            <small>
              {level ? `Level ${level} · +${level * rules.raise_percent}%` : `${minutes} min`}
            </small>
          </li>
        ))}
      </ul>
    </Stack>
  );
}

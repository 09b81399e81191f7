import { useEffect } from "preact/hooks";
import { api, type Load, me, type Schemas, useLoad } from "../shell";

export type WorkingLife = Schemas["WorkingLife"];

/** The player's job, skills and prospects, fetched again when their shift starts, pays or ends. */
export function useWorkingLife(read = () => api.get("/api/job")): Load<WorkingLife> {
  const life = useLoad(read);
  const shift = me.value?.living.shift;
  useEffect(() => {
    if (life.data) life.reload();
  }, [shift?.id, shift?.paid_minutes]);
  return life;
}

export function hurdleOf({ pass_mark }: Schemas["JobOpening"]): string {
  return pass_mark ? `${pass_mark} of 5 to pass` : "no interview";
}

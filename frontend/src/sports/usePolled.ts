import { useEffect } from "preact/hooks";
import { api, type Load, useLoad } from "../shell";
import type { Board } from "./types";

const BOARD_SECONDS = 5;

/** For cached public routes only. A hidden tab stops asking, as does one whose data is final. */
export function usePolled<Data>(
  read: () => Promise<Data>,
  seconds: number,
  isFinal?: (data: Data) => boolean,
): Load<Data> {
  const load = useLoad(read);
  const resting = load.loading || (load.data !== undefined && isFinal?.(load.data));
  useEffect(() => {
    if (resting) return;
    const timer = setInterval(() => document.hidden || load.reload(), seconds * 1000);
    return () => clearInterval(timer);
  }, [resting, load.reload, seconds]);
  return load;
}

export function useBoard(): Load<Board> {
  return usePolled(() => api.getPublic("/api/public/sport"), BOARD_SECONDS);
}

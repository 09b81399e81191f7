import { api, Loaded, Stack, useLoad } from "../shell";
import { Mix } from "./Mix";
import { StyleReveal } from "./StyleReveal";

export default function StyleResult({ round }: { round: number }) {
  const load = useLoad(() => api.get("/api/styles"), [round]);
  return (
    <Loaded load={load}>
      {({ games, mix }) => {
        const style = games.find((game) => game.round === round);
        if (!style) return null;
        return (
          <Stack>
            <StyleReveal style={style} />
            <Mix mix={mix} />
          </Stack>
        );
      }}
    </Loaded>
  );
}

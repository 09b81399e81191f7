import { Sheet, Stack } from "../shell";
import LevelCard from "./LevelCard";

export default function LevelSheet() {
  return (
    <Sheet title="My level">
      <Stack gap={4}>
        <LevelCard />
        <p>
          You earn XP for playing in each hourly game, for every side quest and for each day of your
          streak. A level spends both the XP and the mint.
        </p>
        <p class="muted">
          Levels raise your passive income: the mint that comes back by itself when you run low.
        </p>
      </Stack>
    </Sheet>
  );
}

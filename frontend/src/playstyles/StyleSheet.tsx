import { Drama } from "lucide-preact";
import { api, Empty, Loaded, Sheet, Stack, useLoad } from "../shell";
import { Mix } from "./Mix";
import { StyleReveal } from "./StyleReveal";

export default function StyleSheet() {
  const load = useLoad(() => api.get("/api/styles"));
  return (
    <Sheet title="My style">
      <Loaded load={load}>
        {({ games: [latest], so_far, mix }) => (
          <Stack gap={4}>
            {latest ? (
              <>
                <StyleReveal style={latest} />
                <Mix mix={mix} />
              </>
            ) : (
              <Empty icon={Drama} title="No style yet">
                Do whatever you like. When the hour ends, the town tells you what that makes you.
              </Empty>
            )}
            {so_far && <p class="muted">This hour you are shaping up as {so_far.name}.</p>}
          </Stack>
        )}
      </Loaded>
    </Sheet>
  );
}

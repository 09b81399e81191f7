import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  closeAllSheets,
  Field,
  formatMint,
  me,
  refreshMe,
  Sheet,
  Stack,
  toast,
  useAction,
} from "../shell";
import { downloadMyData } from "./download";

function Deletion(): VNode {
  const [password, setPassword] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const erase = useAction(
    async () => {
      await api.post("/api/account/deletion", { body: { password } });
      closeAllSheets();
      await refreshMe();
      toast("Your account is deleted. Thank you for playing.");
    },
    (error) => setRefusal(error.message),
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void erase.run();
      }}
    >
      <Stack>
        <Field
          label="Your password"
          type="password"
          autocomplete="current-password"
          value={password}
          onValue={setPassword}
          error={refusal}
          required
        />
        <Button type="submit" variant="danger" icon={Trash2} busy={erase.busy}>
          Delete for good
        </Button>
      </Stack>
    </form>
  );
}

export default function AccountSheet(): VNode {
  const [isLeaving, setLeaving] = useState(false);
  const download = useAction(downloadMyData);
  return (
    <Sheet title="Your data">
      <Stack gap={5}>
        <Stack>
          <h3>Take a copy</h3>
          <p class="muted">
            One file with your profile, your progress, the messages and voice notes that we still
            hold, and every movement of your mint.
          </p>
          <Button
            variant="secondary"
            icon={Download}
            busy={download.busy}
            onClick={() => download.run()}
          >
            Download my data
          </Button>
        </Stack>
        <Stack>
          <h3>Leave Newtown</h3>
          <p class="muted">
            Your {me.value ? formatMint(me.value.mint) : "mint"}, credits, messages and progress go
            for good, and anyone can take your name. The town's books keep only an anonymous number.
          </p>
          {isLeaving ? (
            <Deletion />
          ) : (
            <Button variant="secondary" icon={Trash2} onClick={() => setLeaving(true)}>
              Delete my account
            </Button>
          )}
        </Stack>
      </Stack>
    </Sheet>
  );
}

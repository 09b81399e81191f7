import { Sheet } from "../ui/Dialog";
export default function SignIn({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Sign in" onClose={onClose}>
      Sign-in is being built.
    </Sheet>
  );
}

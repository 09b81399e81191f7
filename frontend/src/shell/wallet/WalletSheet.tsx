import type { VNode } from "preact";
import { Sheet } from "../ui/Dialog";
import Wallet from "./Wallet";

export default function WalletSheet(): VNode {
  return (
    <Sheet title="Wallet">
      <Wallet />
    </Sheet>
  );
}

import type { VNode } from "preact";
import { Card } from "../shell";
import { ActionLog } from "./ActionLog";

export default function LogPanel(): VNode {
  return (
    <Card>
      <ActionLog />
    </Card>
  );
}

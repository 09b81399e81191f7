import { Sheet } from "../shell";
import MyQuest from "./MyQuest";

export default function QuestSheet() {
  return (
    <Sheet title="My quest">
      <MyQuest />
    </Sheet>
  );
}

import { useState } from "preact/hooks";
import { Loaded, Sheet, Stack, Tabs } from "../shell";
import { JobBoard } from "./JobBoard";
import { PaySlip } from "./PaySlip";
import { ShiftCard } from "./ShiftCard";
import { Skills } from "./Skills";
import { useWorkingLife, type WorkingLife } from "./workingLife";

const TABS = [
  { id: "work", label: "Work" },
  { id: "skills", label: "Skills" },
] as const;

function Work({ life }: { life: WorkingLife }) {
  return (
    <>
      {life.shift && <ShiftCard shift={life.shift} />}
      {life.slip && life.slip.gross > 0 && <PaySlip slip={life.slip} />}
      {!life.shift && <JobBoard life={life} />}
    </>
  );
}

export default function JobSheet() {
  const life = useWorkingLife();
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("work");
  return (
    <Sheet title="Jobs">
      <Stack gap={4}>
        <Tabs label="Jobs" tabs={TABS} value={tab} onChange={setTab} />
        <Loaded load={life}>
          {(data) => (tab === "work" ? <Work life={data} /> : <Skills life={data} />)}
        </Loaded>
      </Stack>
    </Sheet>
  );
}

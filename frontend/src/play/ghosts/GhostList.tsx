import { Ghost } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  Button,
  Card,
  Chip,
  Empty,
  Face,
  ListRow,
  me,
  openSheet,
  Row,
  Stack,
  town,
  useAction,
} from "../../shell";
import type { Light, Town } from "../types";
import { count, LIGHT_LABELS, scoreline } from "../words";
import { districtPage, leaveDistrict, visitDistrict } from "./lights";

const ROWS_AT_A_TIME = 8;
/** Those who can be challenged come first. */
const RANK = { free: 0, duel: 1, golden: 2 };

export default function GhostList() {
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  if (!town.value) return null;
  const { ghosts, ghost_count, more_districts } = town.value;
  const lights = (districtPage.value?.ghosts ?? ghosts).toSorted(
    (a, b) => RANK[a.state] - RANK[b.state],
  );

  return (
    <Card
      title="Ghosts"
      icon={Ghost}
      action={ghost_count > 0 && <Chip tone="plain">{ghost_count} joined</Chip>}
    >
      <Stack>
        {more_districts.length > 0 && <Districts town={town.value} />}
        {lights.length === 0 && <NoGhosts town={town.value} />}
        <div>
          {lights.slice(0, rows).map((light) => (
            <GhostRow key={light.id} light={light} />
          ))}
        </div>
        {lights.length > rows && (
          <Button variant="quiet" onClick={() => setRows(rows * 3)}>
            Show more ({lights.length - rows} left)
          </Button>
        )}
      </Stack>
    </Card>
  );
}

export function LightChip({ light }: { light: Light }) {
  return (
    <Chip tone={light.state === "golden" ? "gold" : light.state}>{LIGHT_LABELS[light.state]}</Chip>
  );
}

function GhostRow({ light }: { light: Light }) {
  return (
    <ListRow
      leading={<Face id={light.id} size={36} />}
      title={light.id === me.value?.id ? `${light.name} (you)` : light.name}
      detail={scoreline(light)}
      trailing={<LightChip light={light} />}
      onClick={() => openSheet("ghost", { id: light.id })}
    />
  );
}

function NoGhosts({ town }: { town: Town }) {
  if (districtPage.value) return <Empty icon={Ghost} title="No lights in this district" />;
  if (town.phase === "join") {
    return (
      <Empty icon={Ghost} title="No ghosts yet">
        Every ghost is a real player. Be the first.
      </Empty>
    );
  }
  if (town.ghost_count > 0) {
    return (
      <Empty icon={Ghost} title="Every light is out">
        {count(town.ghost_count, "ghost")} joined this hour, and the hunters got there first.
      </Empty>
    );
  }
  return (
    <Empty icon={Ghost} title="No ghosts this hour">
      Every ghost is a real player, and nobody staked. A new game starts on the hour.
    </Empty>
  );
}

function Districts({ town }: { town: Town }) {
  const page = districtPage.value;
  const visit = useAction((to: { district: number; after?: string }) =>
    visitDistrict(town.round, to.district, to.after),
  );
  const after = page?.after;
  return (
    <Row wrap>
      <Button size="small" variant={page ? "secondary" : "primary"} onClick={leaveDistrict}>
        Main list
      </Button>
      {town.more_districts.map((district) => (
        <Button
          key={district}
          size="small"
          variant={page?.district === district ? "primary" : "secondary"}
          onClick={() => visit.run({ district })}
        >
          District {district + 1}
        </Button>
      ))}
      {page && after && (
        <Button
          size="small"
          variant="quiet"
          onClick={() => visit.run({ district: page.district, after })}
        >
          Next page
        </Button>
      )}
    </Row>
  );
}

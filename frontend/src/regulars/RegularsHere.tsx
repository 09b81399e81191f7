import { MessagesSquare } from "lucide-preact";
import { avatarFromSeed } from "../avatar/options";
import { Portrait } from "../avatar/Portrait";
import { api, Card, Chip, ListRow, Loaded, openSheet, town, useLoad } from "../shell";

export default function RegularsHere({ tile }: { tile: number }) {
  const round = town.value?.round ?? 0;
  const params = { path: { round, tile } };
  const load = useLoad(
    () => api.getPublic("/api/public/regulars/{round}/{tile}", { params }),
    [round, tile],
  );
  return (
    <Card title="Regulars" icon={MessagesSquare}>
      <Loaded load={load}>
        {({ regulars }) => (
          <div>
            {regulars.map(({ id, name, title }) => (
              <ListRow
                key={id}
                leading={<Portrait avatar={avatarFromSeed(id)} size={44} />}
                title={name}
                detail={title}
                trailing={<Chip>NPC</Chip>}
                onClick={() => openSheet("regular", { id, name, title })}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Card>
  );
}

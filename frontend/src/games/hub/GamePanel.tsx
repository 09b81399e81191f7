import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { Empty, Lazy, Loaded, Sheet, Slot, Spinner, useLoad } from "../../shell";
import { loadCatalog } from "./catalog";
import { useReopening } from "./reopen";

const loadScoreGame = () => import("../host/ScoreGame");

interface GamePanelProps {
  id: string;
  challenge?: string;
  onClose?: () => void;
}

/** Any game by its id. Table and arcade games bring their own screens. */
export default function GamePanel({ id, challenge, onClose }: GamePanelProps): VNode {
  const catalog = useLoad(loadCatalog);
  useReopening("versus", challenge ? { id, challenge } : null);
  const info = catalog.data?.games.find((game) => game.id === id);
  if (info && info.kind !== "score") {
    return <Slot name={`${info.kind}-game`} props={{ info, onClose }} />;
  }
  return (
    <Sheet title={info?.name ?? "Games"} onClose={onClose}>
      <Loaded load={catalog}>
        {() =>
          info ? (
            <Lazy load={loadScoreGame} props={{ info, challenge }} fallback={<Spinner />} />
          ) : (
            <Empty icon={SearchX} title="There is no such game" />
          )
        }
      </Loaded>
    </Sheet>
  );
}

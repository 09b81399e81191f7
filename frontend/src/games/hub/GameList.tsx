import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { here } from "../../places/here";
import { Empty, Field, formatMint, Loaded, myId, Stack, useLoad } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { CATEGORIES } from "../engine/about";
import { loadBests } from "./bests";
import { type GameInfo, loadCatalog, shortlist } from "./catalog";
import { GameTile } from "./GameTile";
import css from "./Hub.module.css";

interface GameListProps {
  kinds: GameInfo["kind"][];
  onPick: (game: GameInfo) => void;
}

/** The games, to search and to browse by category. */
export function GameList({ kinds, onPick }: GameListProps): VNode {
  const [search, setSearch] = useState("");
  const [category, setCategory] = useState("All");
  const catalog = useLoad(loadCatalog);
  // Read again when a game's dialog closes, since it may have set a new best.
  const { data: bests } = useLoad(loadBests, [myId.value, openDialogs.value.length]);
  const place = here.value;

  function grid(title: string, games: GameInfo[]): VNode | false {
    return (
      games.length > 0 && (
        <section key={title}>
          <h3 class={css.heading}>{title}</h3>
          <div class={css.grid}>
            {games.map((game) => (
              <GameTile key={game.id} game={game} best={bests?.games[game.id]} onPick={onPick} />
            ))}
          </div>
        </section>
      )
    );
  }

  return (
    <Loaded load={catalog}>
      {({ games, medal_pay }) => {
        const offered = games.filter((game) => kinds.includes(game.kind));
        const found = shortlist(offered, search, place?.kind).filter(
          (game) => category === "All" || game.category === category,
        );
        const suited = found.filter((game) => game.places.includes(place?.kind ?? ""));
        return (
          <Stack>
            <p class="muted">
              Medals pay {medal_pay.map((amount) => formatMint(amount)).join(", ")}.{" "}
              {bests && `${bests.rewards_left} more will pay today.`}
              {!myId.value && "Sign in to earn them."}
            </p>
            <Field
              label={`Search ${offered.length} games`}
              type="search"
              value={search}
              onValue={setSearch}
            />
            <div class={css.categories}>
              {["All", ...CATEGORIES].map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === category}
                  onClick={() => setCategory(name)}
                >
                  {name}
                </button>
              ))}
            </div>
            {grid(`Good at ${place?.name}`, suited)}
            {CATEGORIES.map((name) =>
              grid(
                name,
                found.filter((game) => game.category === name && !suited.includes(game)),
              ),
            )}
            {found.length === 0 && (
              <Empty icon={SearchX} title="No game like that">
                Try a shorter word, or another category.
              </Empty>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

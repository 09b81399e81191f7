import { Card, Progress, Row, type Schemas, Stack } from "../shell";
import { Crest } from "./Crest";
import css from "./Mix.module.css";

export function Mix({ mix }: { mix: Schemas["StyleShare"][] }) {
  const played = mix.filter((share) => share.games > 0);
  const games = played.reduce((sum, share) => sum + share.games, 0);
  return (
    <Card title="Your lifetime mix">
      {played.map((share) => (
        <div key={share.id} class={css.share}>
          <Crest id={share.id} size={40} />
          <Stack gap={1}>
            <Row spread>
              <b>{share.name}</b>
              <span class="muted">
                {share.games} of {games}
              </span>
            </Row>
            <Progress label={share.name} value={share.games} max={games} />
          </Stack>
        </div>
      ))}
      <p class="muted">
        You have found {played.length} of {mix.length} styles.
      </p>
    </Card>
  );
}

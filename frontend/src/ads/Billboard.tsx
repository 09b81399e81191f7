import type { VNode } from "preact";
import css from "./Billboard.module.css";

interface BillboardProps {
  brand: string;
  headline: string;
  picture: string | null;
}

/** An ad as players see it, always marked as one. */
export function Billboard({ brand, headline, picture }: BillboardProps): VNode {
  return (
    <span class={css.board}>
      <span class={css.picture}>
        {picture ? (
          <>
            <span class={css.margins} style={{ backgroundImage: `url("${picture}")` }} />
            <img class={css.layer} src={picture} alt={brand} />
          </>
        ) : (
          <b>{brand}</b>
        )}
      </span>
      <span class={css.mark}>Ad</span>
      <b class={css.headline} dir="auto">
        {headline}
      </b>
    </span>
  );
}

import { api, confetti, formatMint, refreshMe, type Schemas, sound, useAction } from "../shell";
import css from "./Balloon.module.css";

export type Balloon = Schemas["Balloon"];

export function MintBalloon({ balloon, onPop }: { balloon: Balloon; onPop: () => void }) {
  const { run } = useAction(async () => {
    await api.post("/api/balloons/{id}/pop", { params: { path: { id: balloon.id } }, body: {} });
    sound.play("coin");
    confetti();
    onPop();
    await refreshMe();
  });
  const label = `Pop the balloon for ${formatMint(balloon.reward)}`;
  return (
    <button type="button" class={css.balloon} aria-label={label} onClick={() => run()}>
      <svg viewBox="0 0 80 112" aria-hidden="true">
        <path d="M29 78l4 18M51 78l-4 18" stroke="#6b4a2b" stroke-width="1.5" />
        <path
          d="M40 2C17 2 3 17 3 36c0 19 17 30 25 43h24c8-13 25-24 25-43C77 17 63 2 40 2z"
          fill="#35d39a"
        />
        <path
          d="M40 2C26 2 17 17 17 36c0 17 10 30 15 43h16c5-13 15-26 15-43C63 17 54 2 40 2z"
          fill="#f2fff9"
        />
        <path d="M40 2c-5 0-9 15-9 34s4 30 6 43h6c2-13 6-24 6-43S45 2 40 2z" fill="#35d39a" />
        <circle cx="40" cy="36" r="16" fill="#ffc933" stroke="#e0a200" stroke-width="2.5" />
        <text x="40" y="43" font-size="21" font-weight="900" text-anchor="middle" fill="#6b4a00">
          ₥
        </text>
        <path d="M34 95a4 4 0 0 1 6-4 4 4 0 0 1 6 4z" fill="#ffc933" />
        <path
          d="M29 95h22l-3 14H32z"
          fill="#b9803f"
          stroke="#8a5a28"
          stroke-width="2"
          stroke-linejoin="round"
        />
      </svg>
    </button>
  );
}

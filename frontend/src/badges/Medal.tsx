import { Award } from "lucide-preact";
import { EMBLEMS } from "./emblems";
import { type Badge, FAMILIES, HALO, TIERS } from "./looks";

const STAR = "m0-4.5 1.3 3 3.2.3-2.4 2.1.7 3.2L0 2.4l-2.8 1.7.7-3.2-2.4-2.1 3.2-.3z";
const LOCKED = { enamel: "#a39db5", metal: "#cfcadb" };

/** Its colours are written out, not tokens, so that it can be copied into a share picture. */
export function Medal({ badge, size }: { badge: Badge; size: number }) {
  const family = FAMILIES[badge.group];
  const tier = TIERS[badge.tier];
  const Emblem = EMBLEMS[badge.id] ?? Award;
  const { enamel, metal } = badge.earned_at ? { enamel: family.colour, metal: tier.metal } : LOCKED;
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
      {badge.tier === "legendary" && <path d={HALO} fill={metal} opacity="0.6" />}
      {tier.stars > 2 && (
        <path d="M26 60 8 88l13-1 5 11 16-26zm48 0 18 28-13-1-5 11-16-26z" fill={enamel} />
      )}
      <path
        d={family.shape}
        fill={enamel}
        stroke={metal}
        stroke-width="7"
        stroke-linejoin="round"
      />
      <circle cx="50" cy="46" r="25" fill="#fff" opacity="0.14" />
      <g transform="translate(31 27)">
        <Emblem size={38} color="#fff" strokeWidth={2.1} />
      </g>
      <rect
        x={45 - tier.stars * 5.5}
        y="76"
        width={10 + tier.stars * 11}
        height="15"
        rx="7.5"
        fill={metal}
      />
      {Array.from({ length: tier.stars }, (_, star) => (
        <path
          key={star}
          d={STAR}
          transform={`translate(${55.5 + star * 11 - tier.stars * 5.5} 83.5)`}
          fill={badge.earned_at ? "#2c2446" : enamel}
        />
      ))}
    </svg>
  );
}

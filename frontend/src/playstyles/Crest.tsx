import {
  Camera,
  Compass,
  Dices,
  DoorOpen,
  Gamepad2,
  Ghost,
  type LucideIcon,
  MessagesSquare,
  PartyPopper,
  Search,
  Soup,
  Trophy,
  VenetianMask,
} from "lucide-preact";

export const LOOKS: Record<string, { icon: LucideIcon; colour: string }> = {
  "master-thief": { icon: VenetianMask, colour: "#5a5387" },
  phantom: { icon: Ghost, colour: "#2f86dd" },
  "escape-artist": { icon: DoorOpen, colour: "#1495a8" },
  detective: { icon: Search, colour: "#a8683a" },
  "high-roller": { icon: Dices, colour: "#119b74" },
  "sports-fan": { icon: Trophy, colour: "#3453b8" },
  "party-animal": { icon: PartyPopper, colour: "#b545d6" },
  foodie: { icon: Soup, colour: "#dc3a3a" },
  gamer: { icon: Gamepad2, colour: "#6a4be0" },
  socialite: { icon: MessagesSquare, colour: "#dd4a86" },
  tourist: { icon: Camera, colour: "#dd7a14" },
  explorer: { icon: Compass, colour: "#3f9b4a" },
};

export function Crest({ id, size }: { id: string; size: number }) {
  const { icon: Icon, colour } = LOOKS[id];
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
      <rect
        x="14"
        y="12"
        width="72"
        height="76"
        rx="16"
        fill="#ffc933"
        transform="rotate(11 50 50)"
      />
      <g transform="rotate(-6 50 50)">
        <rect
          x="14"
          y="12"
          width="72"
          height="76"
          rx="16"
          fill={colour}
          stroke="#fff"
          stroke-width="3"
        />
        <g transform="translate(26 26)">
          <Icon size={48} color="#fff" />
        </g>
      </g>
    </svg>
  );
}

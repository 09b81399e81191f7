/** What a feature can add to the client. Each `src/<feature>/feature.ts` exports one Feature. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Schemas } from "./api/client";
import type { ToastTone } from "./effects/toast";

export type NoProps = Record<never, never>;

/** An `import()` of a module whose default export is the component. */
export type Loader<Props = NoProps> = () => Promise<{ default: ComponentType<Props> }>;

/** Sheet names and their props. A feature adds its own by augmenting this interface. */
export interface Sheets {
  menu: NoProps;
  wallet: NoProps;
}

/** Places on screen that any feature can fill, and the props that each passes. */
export interface Slots {
  hud: NoProps;
  overlay: NoProps;
  map: NoProps;
  home: NoProps;
  player: { id: string; name: string };
  place: { tile: number; name: string; kind: string };
  wallet: NoProps;
  events: NoProps;
}

/** WebSocket message types and their data. */
export interface Pushes {
  duel: Schemas["Duel"];
  wallet: { mint: number; version: number };
  me: null;
  notice: { text: string; tone: ToastTone };
}

export interface PageProps {
  params: Record<string, string | undefined>;
}

export interface Page {
  /** Such as `/arcade`, `/games/:id` or `/ops/*?`. */
  path: string;
  title?: string;
  /** Of two pages that match an address, the lower order wins. The default is 0. */
  order?: number;
  load: Loader<PageProps>;
}

type SheetWithoutProps = {
  [Name in keyof Sheets]: NoProps extends Sheets[Name] ? Name : never;
}[keyof Sheets];

interface Labelled {
  label: string;
  icon: LucideIcon;
  order: number;
}

export type MenuSection = "play" | "town" | "mine";

/** One with a section is a tile. The others are rows below the tiles. */
export type MenuEntry = Labelled & { section?: MenuSection; signedIn?: boolean } & (
    | { sheet: SheetWithoutProps }
    | { href: string }
  );

export interface LiteTab extends Labelled {
  id: string;
  load: Loader;
  /** A count for the tab's corner. It is part of Lite's first load. */
  badge?: Loader;
}

export interface SlotEntry<Props> {
  order: number;
  load: Loader<Props>;
}

export interface Feature {
  pages?: Page[];
  sheets?: { [Name in keyof Sheets]?: Loader<Sheets[Name]> };
  menu?: MenuEntry[];
  tabs?: LiteTab[];
  slots?: { [Name in keyof Slots]?: SlotEntry<Slots[Name]>[] };
}

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Lazy, navigate, route, Spinner } from "../shell";
import { Arriving } from "./Arriving";
import { fallBackToLite, prefersLite } from "./preferences";

const loadCity = () => import("./page/CityPage");

const SAVING_DATA = "To save your data, here is Lite: the same game. The 3D city is in the menu.";

/** Only Chromium says. Elsewhere the player decides, while the city downloads. */
function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData: boolean; effectiveType: string } };
  return Boolean(connection?.saveData || connection?.effectiveType?.endsWith("2g"));
}

/** Stands before the city, so that a player who chose Lite never downloads three.js. */
export default function Home(): VNode {
  const asksForCity = route.value.searchParams.get("view") === "city";
  const showsCity = asksForCity || !(prefersLite.peek() ?? savesData());

  useEffect(() => {
    if (asksForCity) {
      prefersLite.value = false;
      navigate("/", { replace: true });
    } else if (!showsCity) {
      fallBackToLite(prefersLite.peek() ? undefined : SAVING_DATA);
    }
  }, [asksForCity, showsCity]);

  return showsCity ? <Lazy load={loadCity} props={{}} fallback={<Arriving />} /> : <Spinner />;
}

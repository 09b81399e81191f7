import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Lazy, navigate, route, Spinner } from "../shell";
import { fallBackToLite, prefersLite } from "./preferences";

const loadCity = () => import("./page/CityPage");

/** Stands before the city, so that a player who chose Lite never downloads three.js. */
export default function Home(): VNode {
  const asksForCity = route.value.searchParams.get("view") === "city";
  const showsCity = asksForCity || !prefersLite.peek();

  useEffect(() => {
    if (asksForCity) {
      prefersLite.value = false;
      navigate("/", { replace: true });
    } else if (!showsCity) {
      fallBackToLite();
    }
  }, [asksForCity, showsCity]);

  return showsCity ? <Lazy load={loadCity} props={{}} fallback={<Spinner />} /> : <Spinner />;
}

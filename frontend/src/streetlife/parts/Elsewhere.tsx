import { Award, BookOpen, History, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { say } from "../words";
import css from "./Street.module.css";

const PLACES = [
  { screen: "boards", word: "boards", icon: Trophy },
  { screen: "endings", word: "album", icon: BookOpen },
  { screen: "achievements", word: "achievements", icon: Award },
  { screen: "lives", word: "pastLives", icon: History },
] as const;

/** The ways to what outlasts a single life. */
export function Elsewhere(): VNode {
  return (
    <nav class={css.elsewhere}>
      {PLACES.map((place) => (
        <a key={place.screen} href={`/spare-change/${place.screen}`}>
          <place.icon size={22} aria-hidden="true" />
          {say(place.word)}
        </a>
      ))}
    </nav>
  );
}

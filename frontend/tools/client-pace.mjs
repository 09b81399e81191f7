/** Prints how often the client asks the server, in every situation, for the benchmarks. */

import { RENEW_SECONDS, SHOW_SECONDS } from "../src/ads/rotation.ts";
import * as pace from "../src/shell/live/pace.ts";

const FACTS = ["socketUp", "inDuel", "haunting", "lit", "crowded", "occupied", "phaseOver"];

const polls = Array.from({ length: 2 ** FACTS.length }, (_, bits) => {
  const facts = FACTS.filter((_, place) => bits & (1 << place));
  const situation = Object.fromEntries(facts.map((fact) => [fact, true]));
  return { facts, town: pace.townPollSeconds(situation), me: pace.playerPollSeconds(situation) };
});

const constants = { ...pace, RENEW_SECONDS, SHOW_SECONDS };
console.log(JSON.stringify({ polls, constants }));

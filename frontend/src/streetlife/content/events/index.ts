/** Every file of events. Their order is part of the rules: it decides which one the dice pick. */

import body from "./body.json";
import danger from "./danger.json";
import dog from "./dog.json";
import kindness from "./kindness.json";
import money from "./money.json";
import neighbours from "./neighbours.json";
import police from "./police.json";
import weather from "./weather.json";

const everyday = [body, danger, dog, kindness, money, neighbours, police, weather];

export default [...everyday].flat();

/** Every file of events. Their order is part of the rules: it decides which one the dice pick. */

import body from "./body.json";
import callings from "./callings.json";
import bangkok from "./city_bangkok.json";
import berlin from "./city_berlin.json";
import cairo from "./city_cairo.json";
import dhaka from "./city_dhaka.json";
import lagos from "./city_lagos.json";
import london from "./city_london.json";
import manila from "./city_manila.json";
import mexicoCity from "./city_mexico_city.json";
import moscow from "./city_moscow.json";
import mumbai from "./city_mumbai.json";
import nairobi from "./city_nairobi.json";
import newYork from "./city_new_york.json";
import paris from "./city_paris.json";
import saoPaulo from "./city_sao_paulo.json";
import tokyo from "./city_tokyo.json";
import danger from "./danger.json";
import dog from "./dog.json";
import indoors from "./indoors.json";
import kindness from "./kindness.json";
import money from "./money.json";
import neighbours from "./neighbours.json";
import police from "./police.json";
import regulars from "./regulars.json";
import trades from "./trades.json";
import waysOut from "./ways_out.json";
import weather from "./weather.json";

const everyday = [body, danger, indoors, kindness, money, neighbours, police, weather];
const stories = [callings, dog, regulars, trades, waysOut];
const places = [
  bangkok,
  berlin,
  cairo,
  dhaka,
  lagos,
  london,
  manila,
  mexicoCity,
  moscow,
  mumbai,
  nairobi,
  newYork,
  paris,
  saoPaulo,
  tokyo,
];

export default [...everyday, ...stories, ...places].flat();

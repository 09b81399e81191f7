/** Goals that one life meets by itself. */

import { CITIES, ENDINGS } from "../content";
import { counter, measure } from "../engine/conditions";
import type { Life } from "../engine/life";
import { summarize } from "../engine/summary";
import { ageOf } from "../engine/world";
import type { Achievement } from "./achievement";

const WAYS_OF_LIVING = [
  "loadsCarried",
  "queuesStood",
  "chalkDrawings",
  "fishingTrips",
  "libraryVisits",
  "pagesWritten",
  "shiftsServed",
  "nightsWatched",
  "quietHours",
];

function escaped(life: Life): boolean {
  return summarize(life).fate === "escaped";
}

const GOALS: Omit<Achievement, "scope">[] = [
  {
    id: "one_season",
    title_en: "Just One Season",
    title_th: "แค่ฤดูเดียว",
    text_en: "Get off the street within 90 days.",
    text_th: "พ้นจากข้างถนนภายใน 90 วัน",
    test: (life) => escaped(life) && life.day <= 90,
  },
  {
    id: "long_way_round",
    title_en: "The Long Way Round",
    title_th: "ช้าแต่ถึง",
    text_en: "Get off the street after 180 days or more on it.",
    text_th: "อยู่ข้างถนนมาอย่างน้อย 180 วัน แล้วยังหาทางออกจนเจอ",
    test: (life) => escaped(life) && life.day >= 180,
  },
  {
    id: "full_year",
    title_en: "Every Kind of Weather",
    title_th: "ผ่านร้อนผ่านหนาว",
    text_en: "Last 365 days in one life.",
    text_th: "อยู่ให้ครบ 365 วันในชีวิตเดียว",
    test: (life) => life.day >= 365,
  },
  {
    id: "ten_friends",
    title_en: "People Who Know Your Name",
    title_th: "มีคนเรียกชื่อ",
    text_en: "Make 10 friends in one life.",
    text_th: "มีเพื่อน 10 คนในชีวิตเดียว",
    test: (life) => counter(life, "friends") >= 10,
  },
  {
    id: "good_neighbour",
    title_en: "A Neighbour Without a Door",
    title_th: "เพื่อนบ้านที่ไม่มีบ้าน",
    text_en: "Help 50 people in one life.",
    text_th: "ยื่นมือช่วยคนอื่น 50 ครั้งในชีวิตเดียว",
    test: (life) => counter(life, "helped") >= 50,
  },
  {
    id: "half_each",
    title_en: "Half Each",
    title_th: "คนละครึ่ง",
    text_en: "Share 20 meals in one life.",
    text_th: "แบ่งข้าวให้คนอื่น 20 มื้อในชีวิตเดียว",
    test: (life) => counter(life, "mealsGiven") >= 20,
  },
  {
    id: "against_the_odds",
    title_en: "Against the Odds",
    title_th: "ดอกหญ้าในรอยปูน",
    text_en: "Begin in a brutal city, and get off the street.",
    text_th: "เริ่มชีวิตในเมืองที่โหดที่สุด แล้วพ้นจากข้างถนนให้ได้",
    test: (life) => escaped(life) && CITIES[life.cities[0]].difficulty === "brutal",
  },
  {
    id: "three_cities",
    title_en: "One Bag, Three Cities",
    title_th: "ถุงใบเดียว สามเมือง",
    text_en: "Live in three cities in one life.",
    text_th: "ใช้ชีวิตในสามเมืองภายในชีวิตเดียว",
    test: (life) => life.cities.length >= 3,
  },
  {
    id: "both_of_us",
    title_en: "Both of Us",
    title_th: "ไปด้วยกัน",
    text_en: "Get off the street with a dog at your side.",
    text_th: "พ้นจากข้างถนนโดยมีหมาคู่ใจไปด้วย",
    test: (life) => escaped(life) && life.companion,
  },
  {
    id: "rainy_day",
    title_en: "For a Rainy Day",
    title_th: "เก็บเล็กผสมน้อย",
    text_en: "End a life with the price of 100 meals.",
    text_th: "จบชีวิตโดยมีเงินพอซื้อข้าว 100 มื้อ",
    test: (life) => measure(life, "wealth") >= 100,
  },
  {
    id: "never_begged",
    title_en: "The Cup Stayed in the Bag",
    title_th: "ขันที่ไม่เคยวาง",
    text_en: "Get off the street without once begging.",
    text_th: "พ้นจากข้างถนนโดยไม่เคยขอทานเลยสักครั้ง",
    test: (life) => escaped(life) && counter(life, "begs") === 0,
  },
  {
    id: "not_too_late",
    title_en: "Not Too Late",
    title_th: "ยังไม่สายเกินไป",
    text_en: "Get off the street aged 55 or more.",
    text_th: "พ้นจากข้างถนนเมื่ออายุ 55 ปีขึ้นไป",
    test: (life) => escaped(life) && ageOf(life) >= 55,
  },
  {
    id: "well_known",
    title_en: "Ask Anyone",
    title_th: "ถามใครก็รู้จัก",
    text_en: "End a life with a street reputation of 80 or more.",
    text_th: "จบชีวิตโดยมีชื่อเสียงบนถนน 80 ขึ้นไป",
    test: (life) => life.needs.rep >= 80,
  },
  {
    id: "own_key",
    title_en: "A Key on a String",
    title_th: "กุญแจคล้องคอ",
    text_en: "Pay for 14 nights in a room of your own, in one life.",
    text_th: "จ่ายค่าห้องของตัวเองให้ได้ 14 คืนในชีวิตเดียว",
    test: (life) => counter(life, "nightsInRoom") >= 14,
  },
  {
    id: "by_heart",
    title_en: "A Number Known by Heart",
    title_th: "เบอร์ที่จำขึ้นใจ",
    text_en: "Call your family 5 times in one life.",
    text_th: "โทรหาที่บ้าน 5 ครั้งในชีวิตเดียว",
    test: (life) => counter(life, "familyCalls") >= 5,
  },
  {
    id: "any_work",
    title_en: "Turn a Hand to Anything",
    title_th: "หนักเอาเบาสู้",
    text_en: "Try six of the nine ways of living in one life.",
    text_th: "ลองวิถีชีวิตให้ได้หกจากเก้าแบบในชีวิตเดียว",
    test: (life) => WAYS_OF_LIVING.filter((way) => counter(life, way) > 0).length >= 6,
  },
  {
    id: "told_for_years",
    title_en: "They Still Tell It",
    title_th: "เรื่องที่ยังเล่ากันอยู่",
    text_en: "Reach a legendary ending.",
    text_th: "ไปให้ถึงตอนจบระดับตำนาน",
    test: (life) => ENDINGS[life.ending ?? ""].rarity === "legendary",
  },
];

export const OF_LIFE: Achievement[] = GOALS.map((goal) => ({ ...goal, scope: "life" }));

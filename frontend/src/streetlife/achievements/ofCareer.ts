/** Goals that lives meet together. */

import { CITIES, ENDINGS } from "../content";
import type { Achievement, Career, Progress } from "./achievement";

type Goal = Omit<Achievement, "scope" | "test"> & { progress(career: Career): Progress };

const WAYS_OF_LIVING_ENDINGS = [
  "market_job",
  "queue_agency",
  "gallery_show",
  "fishing_boat",
  "library_job",
  "memoir",
  "kitchen_job",
  "shop_job",
  "ordained",
];
const REGULARS_ENDINGS = ["house_parent", "flower_stall", "legal_aid"];

function towards(goal: number, done: number): Progress {
  return { done: Math.min(done, goal), goal };
}

function allOf(wanted: string[], found: string[]): Progress {
  return towards(wanted.length, wanted.filter((id) => found.includes(id)).length);
}

const GOALS: Goal[] = [
  {
    id: "first_life",
    title_en: "Someone Was Here",
    title_th: "เคยมีคนอยู่ตรงนี้",
    text_en: "See one life through to its end.",
    text_th: "อยู่กับชีวิตหนึ่งไปจนถึงตอนจบ",
    progress: ({ lives }) => towards(1, lives),
  },
  {
    id: "first_escape",
    title_en: "A Door That Shuts",
    title_th: "ประตูที่ปิดได้",
    text_en: "Get off the street for the first time.",
    text_th: "พ้นจากข้างถนนเป็นครั้งแรก",
    progress: ({ escapes }) => towards(1, escapes),
  },
  {
    id: "ten_lives",
    title_en: "Ten Pairs of Shoes",
    title_th: "รองเท้าสิบคู่",
    text_en: "Finish 10 lives.",
    text_th: "เล่นจนจบ 10 ชีวิต",
    progress: ({ lives }) => towards(10, lives),
  },
  {
    id: "fifty_lives",
    title_en: "No Longer Strangers",
    title_th: "ไม่ใช่คนแปลกหน้าอีกแล้ว",
    text_en: "Finish 50 lives.",
    text_th: "เล่นจนจบ 50 ชีวิต",
    progress: ({ lives }) => towards(50, lives),
  },
  {
    id: "ten_escapes",
    title_en: "You Know the Way",
    title_th: "คนรู้ทาง",
    text_en: "Bring 10 people off the street.",
    text_th: "พาคนพ้นจากข้างถนน 10 คน",
    progress: ({ escapes }) => towards(10, escapes),
  },
  {
    id: "thousand_nights",
    title_en: "A Thousand and One Nights",
    title_th: "พันหนึ่งราตรี",
    text_en: "Live 1,001 days, over all your lives.",
    text_th: "ใช้ชีวิตรวมกันให้ได้ 1,001 วัน",
    progress: ({ days }) => towards(1001, days),
  },
  {
    id: "every_city",
    title_en: "The Same Sky Everywhere",
    title_th: "ฟ้าผืนเดียวกัน",
    text_en: "Live in every city.",
    text_th: "ใช้ชีวิตให้ครบทุกเมือง",
    progress: ({ cities }) => allOf(Object.keys(CITIES), cities),
  },
  {
    id: "nine_ways",
    title_en: "Nine Roads Out",
    title_th: "เก้าทางออก",
    text_en: "Follow each of the nine ways of living off the street.",
    text_th: "เดินตามวิถีชีวิตทั้งเก้าแบบจนพ้นจากข้างถนน",
    progress: ({ endings }) => allOf(WAYS_OF_LIVING_ENDINGS, endings),
  },
  {
    id: "three_regulars",
    title_en: "Familiar Faces",
    title_th: "คนคุ้นหน้า",
    text_en: "Find a way out with the street kid, the flower seller and the old policeman.",
    text_th: "หาทางออกให้เจอกับเด็กเร่ร่อน ยายขายดอกไม้ และอดีตตำรวจ ให้ครบทั้งสามคน",
    progress: ({ endings }) => allOf(REGULARS_ENDINGS, endings),
  },
  {
    id: "every_ending",
    title_en: "The Last Page",
    title_th: "หน้าสุดท้าย",
    text_en: "Find every ending.",
    text_th: "พบตอนจบครบทุกแบบ",
    progress: ({ endings }) => allOf(Object.keys(ENDINGS), endings),
  },
];

export const OF_CAREER: Achievement[] = GOALS.map((each) => ({
  ...each,
  scope: "career",
  test(_life, career) {
    const { done, goal } = each.progress(career);
    return done === goal;
  },
}));

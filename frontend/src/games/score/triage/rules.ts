import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const SEATS = range(9);
export const RED = 2;
/** A patient left this long gets worse by a colour. */
export const WORSENS_AFTER = seconds(9);
const LIVES = 4;
// A call that was right a moment ago still counts: nobody can stop a thumb in mid-air.
const GRACE = seconds(0.7);

export interface Patient {
  seat: number;
  ticket: number;
  /** 0 is green, 1 amber and 2 red. */
  urgency: number;
  /** When they came in, or last got worse. */
  since: number;
}

export interface Triage extends State {
  patients: Patient[];
  tickets: number;
  nextAt: number;
  called: (Patient & { at: number }) | null;
  streak: number;
  lives: number;
}

export function seatAt(seat: number): Point {
  return { x: 66 + (seat % 3) * 114, y: 226 + Math.floor(seat / 3) * 118 };
}

export function comesBefore(one: Patient, other: Patient): boolean {
  return one.urgency === other.urgency ? one.ticket < other.ticket : one.urgency > other.urgency;
}

function slip(state: Triage, { x, y }: Point, why: string): void {
  state.streak = 0;
  state.lives -= 1;
  state.over = state.lives <= 0;
  cue(state, "alarm", x, y, why);
}

function admit(state: Triage): void {
  const { dice, patients, tick } = state;
  const free = SEATS.filter((seat) => patients.every((patient) => patient.seat !== seat));
  state.nextAt = tick + 66 - tick / 45;
  if (free.length === 0) {
    slip(state, { x: 180, y: 160 }, "No seats left");
    return;
  }
  state.tickets += dice.whole(1, 2);
  patients.push({
    seat: dice.pick(free),
    ticket: state.tickets,
    urgency: dice.whole(0, RED),
    since: tick,
  });
}

function call(state: Triage, patient: Patient): void {
  const spot = seatAt(patient.seat);
  if (
    state.patients.some((other) => comesBefore(other, patient) && state.tick - other.since > GRACE)
  ) {
    slip(state, spot, "Not their turn");
    return;
  }
  state.patients = state.patients.filter((other) => other !== patient);
  state.called = { ...patient, at: state.tick };
  state.streak += 1;
  award(state, state.streak > 6 ? 4 : 3, "called", spot.x, spot.y);
}

export default {
  init: (start) => ({
    ...start,
    patients: [],
    tickets: 0,
    nextAt: 0,
    called: null,
    streak: 0,
    lives: LIVES,
  }),

  step(state, input) {
    const { patients, tick } = state;
    // There is always a choice to make, and a wider one as the shift goes on.
    const isQuiet = patients.length < 3 + tick / seconds(16) && tick % 12 === 0;
    if (tick >= state.nextAt || isQuiet) admit(state);
    for (const patient of patients) {
      if (patient.urgency === RED || tick - patient.since < WORSENS_AFTER) continue;
      patient.urgency += 1;
      patient.since = tick;
    }
    const chosen =
      input.pressed("touch") && patients.find(({ seat }) => distance(seatAt(seat), input) < 54);
    if (chosen) call(state, chosen);
  },
} satisfies Rules<Triage>;

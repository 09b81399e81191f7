import { seededRandom } from "../../shell/random";
import type { Role } from "../cast";
import { BEAT_SECONDS } from "../dances";
import { Figure } from "../figures/Figure";
import { MOVES } from "../figures/moves";
import {
  holding,
  mixing,
  type Posture,
  sitting,
  standing,
  talking,
  walking,
} from "../figures/postures";
import type { Floor } from "../plans/Floor";
import { bearing, distance, type Point, type Spot } from "../plans/plan";

const METRES_A_SECOND = 3.2;

/** A figure that walks to wherever its role puts it, and acts the role there. */
export class Actor {
  readonly figure: Figure;
  private route: Point[] = [];
  private turn: number;
  /** The player's own steps are ahead of what the room has been told. */
  private hasWalked = false;
  private onArrival?: () => void;
  /** So that no two people breathe in step. */
  private readonly offset: number;

  constructor(
    public role: Role,
    private readonly floor: Floor,
  ) {
    this.figure = new Figure(role.avatar, role.uniform);
    this.figure.position.set(role.spot.x, 0, role.spot.z);
    this.turn = role.spot.turn;
    this.offset = seededRandom(role.id)() * 100;
  }

  get isDancing(): boolean {
    return this.role.act in MOVES;
  }

  recast(role: Role): void {
    const before = this.role;
    this.role = role;
    if (role.kind === "me" && role.act === "stand" && this.hasWalked) return;
    this.hasWalked = false;
    if (distance(before.spot, role.spot) > 0 || before.act !== role.act) this.goTo(role.spot);
    else this.turn = role.spot.turn;
  }

  /** Start from somewhere else, such as the door, and walk to the role's spot. */
  comeFrom({ x, z }: Point): void {
    this.figure.position.set(x, 0, z);
    this.goTo(this.role.spot);
  }

  /** Walk as close as one can stand, and face the point. Returns where the walk ends. */
  walkNear(point: Point, onArrival?: () => void): Point {
    this.route = this.floor.route(this.figure.position, point);
    const [last, before = this.figure.position] = this.route.toReversed();
    this.turn = onArrival ? bearing(last, point) : bearing(before, last);
    this.onArrival = onArrival;
    this.hasWalked = true;
    return last;
  }

  /** An endless `elapsed` finishes every walk and movement at once. */
  update(seconds: number, elapsed: number): void {
    const { position, rotation } = this.figure;
    let stride = elapsed * METRES_A_SECOND;
    while (this.route.length > 0 && stride > 0) {
      const [next] = this.route;
      const gap = distance(position, next);
      position.lerp({ ...next, y: 0 }, gap > stride ? stride / gap : 1);
      if (gap <= stride) this.route.shift();
      stride -= gap;
    }
    const ahead = this.route[1] ?? this.route[0];
    const swing = (ahead ? bearing(position, ahead) : this.turn) - rotation.y;
    rotation.y += Math.atan2(Math.sin(swing), Math.cos(swing)) * (1 - Math.exp(-12 * elapsed));
    this.figure.assume(
      ahead ? walking(seconds) : this.posture(seconds),
      1 - Math.exp(-24 * elapsed),
    );
    if (ahead) return;
    const { onArrival } = this;
    this.onArrival = undefined;
    onArrival?.();
  }

  private goTo(spot: Spot): void {
    const isThere = distance(this.figure.position, spot) < 0.01;
    this.route = isThere ? [] : [...this.floor.route(this.figure.position, spot), spot];
    this.turn = spot.turn;
    this.onArrival = undefined;
  }

  private posture(seconds: number): Posture {
    const { act } = this.role;
    if (act === "mix") return mixing(seconds / BEAT_SECONDS);
    if (act !== "stand" && act !== "talk" && act !== "sit")
      return MOVES[act](seconds / BEAT_SECONDS);
    const own = seconds + this.offset;
    const posture = { stand: standing, talk: talking, sit: sitting }[act](own);
    return this.role.holding ? holding(posture, own) : posture;
  }
}

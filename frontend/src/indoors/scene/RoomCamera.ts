import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Plan, Point } from "../plans/plan";

const RADIANS_A_PIXEL = 0.008;
const CIRCLING_RADIANS_A_SECOND = 0.22;

/** Looks over the room from a corner, and closes in to circle the player when they dance. */
export class RoomCamera extends PerspectiveCamera {
  private around = 0.42;
  private above = 0.56;
  private away = 30;
  private readonly target = new Vector3();

  constructor(private readonly plan: Plan) {
    super(36, 1, 0.5, 80);
  }

  drag(right: number, down: number): void {
    this.around -= right * RADIANS_A_PIXEL;
    this.above = MathUtils.clamp(this.above + down * RADIANS_A_PIXEL * 0.5, 0.25, 1.1);
  }

  follow(player: Point, isDancing: boolean, elapsed: number): void {
    if (isDancing && Number.isFinite(elapsed)) this.around += elapsed * CIRCLING_RADIANS_A_SECOND;
    // A narrow screen cannot hold the room at a useful size, so there the view travels.
    const share = isDancing ? 1 : MathUtils.clamp(1.45 - this.aspect * 0.85, 0.1, 0.75);
    const away = isDancing ? 7.5 : this.plan.size[0] * 1.2 + 2.5;
    const ease = 1 - Math.exp(-3.5 * elapsed);
    this.target.lerp(
      {
        x: player.x * share,
        y: isDancing ? 1.45 : 0.8,
        z: player.z * share * (isDancing ? 1 : 0.5),
      },
      ease,
    );
    this.away = MathUtils.lerp(this.away, away, ease);
    this.position
      .setFromSphericalCoords(this.away, Math.PI / 2 - this.above, this.around)
      .add(this.target);
    this.lookAt(this.target);
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }
}

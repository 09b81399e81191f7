import { hold, type Player } from "../../testing/players";
import { layerAt, type VaultDrill } from "./rules";

export default (() => (state) => {
  const nearlySnapping = state.heat > 0.96;
  return hold(!nearlySnapping && "action", nearlySnapping && layerAt(state) === "steel" && "other");
}) satisfies Player<VaultDrill>;

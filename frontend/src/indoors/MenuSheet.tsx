import { CupSoda, Soup } from "lucide-preact";
import type { VNode } from "preact";
import { Chip, closeSheet, ListRow, type Schemas, Sheet, town, useAction } from "../shell";
import { order } from "./actions";

export default function MenuSheet({ dishes }: { dishes: readonly Schemas["Dish"][] }): VNode {
  const ordering = useAction(async (dish: Schemas["Dish"]) => {
    await order(dish);
    closeSheet();
  });
  return (
    <Sheet title="Menu">
      <p class="muted">What they love in {town.value?.name}. Pick anything.</p>
      <div>
        {dishes.map((dish) => (
          <ListRow
            key={dish.id}
            leading={dish.course === "food" ? <Soup /> : <CupSoda />}
            title={dish.name}
            trailing={<Chip tone="money">Free</Chip>}
            onClick={() => ordering.run(dish)}
          />
        ))}
      </div>
    </Sheet>
  );
}

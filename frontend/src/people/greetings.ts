import { api, type Schemas, sound, toast } from "../shell";

type Greeting = Schemas["NewGreeting"]["kind"];

export async function greet(to: { id: string; name: string }, kind: Greeting): Promise<void> {
  const { left } = await api.post("/api/hugs", { body: { to: to.id, kind } });
  const done = kind === "hug" ? `You hugged ${to.name}.` : `You shook hands with ${to.name}.`;
  sound.play("point");
  toast(left ? done : `${done} That was the last for them today.`, "good");
}

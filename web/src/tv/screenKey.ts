import { call, randomId } from "../net/api";
import { forgetRefusals } from "../net/roomConnection";
import { load, save } from "../ui/storage";

/** This browser's key as a TV. It is nobody's, so it can only watch. */
export function screenKey(): string {
  if (!load("screen", "")) save("screen", randomId());
  return load("screen", "");
}

/** Resolves to the id of the room with that code. */
export async function showOnThisScreen(code: string): Promise<string> {
  const { id } = await call<{ id: string }>("rooms/watch", { body: { code }, token: screenKey() });
  forgetRefusals();
  return id;
}

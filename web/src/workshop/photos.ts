/** Photos to trace over. They stay in this browser, apart from its small storage, which one would fill. */
import { del, delMany, get, keys, set } from "idb-keyval";

export const loadPhoto = <T>(edition: string, name: string) =>
  get<T>(`${edition} ${name}`).catch(() => undefined);

export const keepPhoto = (edition: string, name: string, photo: unknown) =>
  photo ? set(`${edition} ${name}`, photo) : del(`${edition} ${name}`);

export async function forgetPhotos(edition: string): Promise<void> {
  await delMany((await keys<string>()).filter((key) => key.startsWith(`${edition} `)));
}

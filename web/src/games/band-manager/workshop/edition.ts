import type { Slot } from "../../../generated/band-manager";
import type { Edition as Generated } from "../../../generated/band-manager-edition";
import type { Editing } from "../../../workshop/editor";

export type Pays = Slot["pays"];

/** The generator cannot type a row of exactly four slots. */
export type Edition = Omit<Generated, "grid"> & { grid: Pays[][] };
export type Props = Editing<Edition>;

export const PAYS_WORDS: Record<Pays, string> = { fan: "fans", career: "career", null: "nothing" };

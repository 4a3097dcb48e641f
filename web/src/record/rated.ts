import type { TableState } from "../generated/api";
import { useSaved } from "../ui/storage";

/** Each completes "This game is unrated, because…". */
export const UNRATED: Record<NonNullable<TableState["unrated"]>, string> = {
  gig: "it is a daily gig",
  people: "it has more than one person in it",
  bots: "one of its bots has no rating",
  edition: "it uses a custom edition",
  rules: "it uses an earlier version of the rules",
  components: "it has homemade cards",
  hint: "you took a hint",
  take_back: "you took a move back",
  stand_in: "a bot played for you",
  earlier: "it began before this server kept ratings",
};

export const ratedInWords = ({ unrated }: Pick<TableState, "unrated">) =>
  unrated ? `This game is unrated, because ${UNRATED[unrated]}.` : "This game is rated.";

export const forfeitWarning = ({ unrated }: TableState) =>
  unrated ? "" : "This game is rated, so after its first round that counts as a loss.";

export const useAsksBeforeUnrating = () => useSaved("ask-before-unrating", true);

export const signed = (change: number) => `${change < 0 ? "−" : change > 0 ? "+" : "±"}${Math.abs(change)}`;

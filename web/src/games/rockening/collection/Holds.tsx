import type { Hold } from "../../../generated/rockening-extension";
import { Confirm } from "../../../ui/controls/Confirm";
import { toast, toastError } from "../../../ui/overlays/Toast";
import { listOf } from "../../../ui/text";
import { callCollection } from "./api";
import { ownerOf } from "./link/keys";
import { cardCount, formatDate, isolated } from "./text";

const gameOf = ({ players, started_at }: Hold) =>
  `the game that ${listOf(players.map(isolated))} began on ${formatDate(started_at)}`;

interface Props {
  holds: Hold[];
  profileKey: string;
  /** Left out for "your". */
  owner?: string;
  onLeft: () => void;
}

/** The unfinished games for keeps that hold somebody's cards, each with a way out. */
export function Holds({ holds, profileKey, owner, onLeft }: Props) {
  // Only a person's own key gives up a seat in a room.
  async function leave({ table }: Hold) {
    await callCollection(ownerOf(profileKey)?.key ?? profileKey, "DELETE", `holds/${table}`);
    toast("The cards are free again.");
    onLeft();
  }
  return holds.map((hold) => (
    <div key={hold.table} class="hold stack">
      <p>
        <b>
          {hold.cards.length} of {owner ? `${isolated(owner)}’s` : "your"} cards
        </b>{" "}
        {hold.cards.length === 1 ? "is" : "are"} held by {gameOf(hold)}.
      </p>
      <div class="row wrap">
        <a class="button" href={`#/table/${hold.table}`}>
          Go to it
        </a>
        <Confirm action="Leave that game" onYes={() => leave(hold).catch(toastError)}>
          This frees {cardCount(hold.cards.length)} for other games. The seat is given up for good, and a bot
          plays on without trading. Trades already made there stand.
        </Confirm>
      </div>
    </div>
  ));
}

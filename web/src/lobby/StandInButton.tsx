import { requestHandler, type Session } from "../net/session";
import { abandonWarning } from "../table/abandoning";
import { useHosting } from "../table/room/RoomAtTable";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";

const ACTION = "Let a bot play";

/** Hands a seat to a bot. It asks first if that would end the game or its rating, which cannot be undone. */
export function StandInButton({ session, seat }: { session: Session; seat: number }) {
  const { table } = session;
  const byVote = !useHosting(table) && !!table.room && seat !== table.seat;
  const handOver = requestHandler(session, "PUT", `/seats/${seat}/stand-in`);
  if (seat !== table.seat && !table.seats[seat]?.absent)
    return (
      <Button
        whyNot={`That is for somebody ${table.clock === "daily" ? "whose 24 hours have run out" : "who has been away for half a minute, or idle for two"}.`}
      >
        {ACTION}
      </Button>
    );
  const vote = table.seat_votes.find((it) => it.seat === seat && it.knock === null);
  if (vote?.by.some((voter) => voter === table.seat))
    return (
      <Button whyNot="It takes the host, or most of the other players.">
        {vote.by.length} of {vote.needed} votes
      </Button>
    );
  const unrates = !table.unrated && "Once the bot has moved, this game is unrated.";
  const warning = abandonWarning(table, seat) ?? unrates;
  if (!warning) return <Button onClick={handOver}>{ACTION}</Button>;
  return (
    <Confirm action={ACTION} onYes={handOver}>
      {warning} {byVote && "It takes the host, or most of the other players, to do this."}
    </Confirm>
  );
}

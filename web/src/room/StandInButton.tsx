import { requestHandler, type Session } from "../net/session";
import { isLastToVote } from "../table/abandoning";
import { Button } from "../ui/controls/Button";
import { Confirm } from "../ui/controls/Confirm";
import { isolated } from "../ui/text";

const ACTION = "Let a bot play";

/** Hands a seat to a bot. It asks first if that would end the game, which cannot be undone. */
export function StandInButton({ session, seat }: { session: Session; seat: number }) {
  const { table } = session;
  const mine = seat === table.seat;
  const handOver = requestHandler(session, "PUT", `/seats/${seat}/stand-in`);
  if (!mine && !table.seats[seat]?.absent)
    return (
      <Button whyNot="That is for somebody who has been away for half a minute, or idle for two.">
        {ACTION}
      </Button>
    );
  if (!isLastToVote(table, seat)) return <Button onClick={handOver}>{ACTION}</Button>;
  return (
    <Confirm action={ACTION} onYes={handOver}>
      Everybody but {mine ? "you" : isolated(table.seats[seat]?.name)} has voted to abandon the game, so this
      ends it with no winner.
    </Confirm>
  );
}

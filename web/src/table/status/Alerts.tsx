import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Knock } from "../../generated/api";
import { credentialsAt, join, myName, requestSeat } from "../../net/seats";
import { requestHandler, type Session } from "../../net/session";
import { NameForm } from "../../room/NameForm";
import { presenceText } from "../../room/PlayerList";
import { StandInButton } from "../../room/StandInButton";
import { Button } from "../../ui/controls/Button";
import { Badge } from "../../ui/graphics/Badge";
import { Sheet } from "../../ui/overlays/Sheet";
import { toast, toastError } from "../../ui/overlays/Toast";
import { count, isolated, listOf } from "../../ui/text";
import { yetToVote } from "../abandoning";

function Alert({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="alert row" role="status">
      <p class="grow">{text}</p>
      {children}
    </div>
  );
}

export function MissedMove({ connection }: Pick<Session, "connection">) {
  if (!connection.missedMove) return null;
  return (
    <Alert text={`Your delayed move was not made. ${connection.missedMove.message}`}>
      <Button onClick={() => connection.dismissMissedMove()}>OK</Button>
    </Alert>
  );
}

/** An alert for each thing that blocks the game, with a button that resolves it. */
export function Alerts(props: Session & { invite: string | undefined }) {
  const { table, connection, invite } = props;
  const me = table.seat;
  if (table.status !== "playing") return null;
  if (me === null)
    return invite ? (
      <AskForSeat {...props} invite={invite} />
    ) : table.paused ? (
      <Alert text="The game is paused." />
    ) : null;
  const stuckOn = table.actors.find(
    (seat) => seat !== me && table.seats[seat]?.absent && !table.seats[seat].stand_in,
  );
  const absentee = table.seats[stuckOn ?? -1];
  const [visitor] = table.knocks;
  return (
    <>
      {connection.retryError && (
        <Alert text={`${connection.retryError.message} Your move is kept, and is being sent again.`}>
          <Button onClick={() => connection.stopTrying()}>Stop trying</Button>
        </Alert>
      )}
      {table.paused && (
        <Alert text="The game is paused.">
          <Button onClick={requestHandler(props, "PATCH", "", { paused: false })}>Resume</Button>
        </Alert>
      )}
      {table.seats[me]?.stand_in && (
        <Alert text="A bot is playing for you.">
          <Button kind="primary" onClick={requestHandler(props, "DELETE", `/seats/${me}/stand-in`)}>
            Take my seat back
          </Button>
        </Alert>
      )}
      {absentee && (
        <Alert text={`${isolated(absentee.name)} is ${absentee.connected ? "idle" : "away"}.`}>
          <StandInButton session={props} seat={table.seats.indexOf(absentee)} />
        </Alert>
      )}
      {visitor && <SeatRequest {...props} visitor={visitor} />}
      {table.abandoning.length > 0 && <AbandonVote {...props} />}
    </>
  );
}

function AbandonVote(session: Session) {
  const { table } = session;
  const voted = table.abandoning.some((seat) => seat === table.seat);
  // Beside two buttons, a phone has room for only one name.
  const mostNames = voted ? 2 : 1;
  const who = (seats: number[]) =>
    seats.length > mostNames
      ? count(seats.length, "player")
      : listOf(seats.map((seat) => isolated(table.seats[seat]?.name)));
  return (
    <Alert
      text={
        voted
          ? `You voted to abandon. Waiting for ${who(yetToVote(table))}.`
          : `${who(table.abandoning)} voted to abandon the game.`
      }
    >
      <Button onClick={requestHandler(session, "DELETE", "/abandon")}>Play on</Button>
      {!voted && <Button onClick={requestHandler(session, "PUT", "/abandon")}>Abandon</Button>}
    </Alert>
  );
}

function SeatRequest(props: Session & { visitor: Knock }) {
  const { table, visitor } = props;
  const [choosing, setChoosing] = useState(false);
  const path = `/knocks/${visitor.id}`;
  return (
    <Alert text={`${isolated(visitor.name)} asks for a seat.`}>
      <Button onClick={requestHandler(props, "DELETE", path)}>No</Button>
      <Button kind="primary" onClick={() => setChoosing(true)}>
        Let in
      </Button>
      {choosing && (
        <Sheet title={`Which seat for ${isolated(visitor.name)}?`} onClose={() => setChoosing(false)}>
          <p class="muted">
            They will see that seat’s hand, and whoever had it is signed out. Be sure who is asking.
          </p>
          {table.seats.map((seat, number) => (
            <Button
              key={seat.badge}
              whyNot={
                number !== table.seat &&
                seat.kind === "human" &&
                !seat.absent &&
                `${isolated(seat.name)} is here and playing.`
              }
              onClick={requestHandler(props, "PUT", path, { seat: number })}
            >
              <Badge badge={seat.badge} /> <bdi>{seat.name}</bdi> ·{" "}
              {number === table.seat ? "your own" : presenceText(seat)}
            </Button>
          ))}
        </Sheet>
      )}
    </Alert>
  );
}

/** For somebody who has the invite and no seat: a newcomer, or a player whose browser has forgotten. */
function AskForSeat({ table, invite }: Session & { invite: string }) {
  const [asking, setAsking] = useState(false);
  const [sent, setSent] = useState<Knock | null>(null);
  const waiting = table.knocks.some(({ id }) => id === sent?.id);
  const [wasWaiting, setWasWaiting] = useState(false);

  // `join` succeeds once the players have agreed, so it also fetches their answer after a reload.
  useEffect(() => {
    if (waiting) setWasWaiting(true);
    if (waiting || !credentialsAt(table.id).length) return;
    join(table.id, invite, myName() || "Player").catch(() => wasWaiting && toast("The table said no."));
    setWasWaiting(false);
  }, [waiting, table.notes.length]);

  async function ask(name: string) {
    await requestSeat(table.id, invite, name).then(setSent, toastError);
    setAsking(false);
  }

  return (
    <Alert text={waiting ? "Waiting for a player to let you in…" : "You are watching."}>
      {!waiting && <Button onClick={() => setAsking(true)}>Ask for a seat</Button>}
      {asking && (
        <Sheet title="Ask for a seat" onClose={() => setAsking(false)}>
          <p class="muted">
            The players can give you your old seat, that of somebody who has gone, or a bot’s.
          </p>
          <NameForm action="Ask" own onName={ask} />
        </Sheet>
      )}
    </Alert>
  );
}

import type { ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Play, Screens, Shapes } from "../../games/screens";
import { useDraft } from "../../games/useDraft";
import { EditionNotice, isUnusual } from "../../lobby/options/EditionNotice";
import { currentRisk } from "../../me/forgetting";
import type { Session } from "../../net/session";
import { Button } from "../../ui/controls/Button";
import { useTip } from "../../ui/overlays/Tip";
import type { LogLine } from "../log/LogAndChat";
import { useHosting } from "../room/RoomAtTable";
import { ownAlerts, useSeatRequest, useTableAlerts, useWatchingFromTheRoom } from "./alerts";
import { type Message, NewsBand } from "./NewsBand";
import { useMovesForMe } from "./useMovesForMe";
import { useNotices } from "./useNotices";

interface Props extends Omit<ComponentProps<typeof NewsBand>, "messages"> {
  session: Session;
  screens: Screens<Shapes>;
  play: Play<Shapes>;
  log: LogLine[];
  invite: string | undefined;
  onOrders?: () => void;
}

/** All that a live table has to tell one person, in the order of its urgency. */
export function TableNews({ session, screens, play, log, invite, onOrders, ...band }: Props) {
  const { table } = session;
  const hosting = useHosting(table);
  const messages: Message[] = [
    ...useSeatRequest(session, invite),
    ...ownAlerts(session, hosting),
    ...useMovesForMe(session, play, log),
    ...useNotices(screens, play, !table.done_for_me.some(({ seq }) => seq === table.moved_at)),
    ...useTableAlerts(session, hosting),
    ...useWatchingFromTheRoom(session),
  ];

  const [daysSeen, setDaysSeen] = useDraft(play, "by-the-day", false);
  if (play.byTheDay && onOrders && !daysSeen) {
    const setUp = () => {
      setDaysSeen(true);
      onOrders();
    };
    messages.push({
      key: "by-the-day",
      kind: "notice",
      text: (
        <p>
          {currentRisk()
            ? "This game goes by the day. Save your link before you close the page, and set up alerts?"
            : "This game goes by the day, so you can close the page. Set up alerts and standing orders?"}
        </p>
      ),
      buttons: (
        <>
          <Button onClick={() => setDaysSeen(true)}>Not now</Button>
          <Button onClick={setUp}>Set up</Button>
        </>
      ),
    });
  }

  // A wide screen always shows the edition, beside the table.
  const [editionSeen, setEditionSeen] = useDraft(play, "edition-seen", false);
  if (band.ticker && isUnusual(table) && !editionSeen && table.status === "playing") {
    const buttons = <Button onClick={() => setEditionSeen(true)}>OK</Button>;
    messages.push({ key: "edition", kind: "tip", text: <EditionNotice table={table} />, buttons });
  }

  const tips = useTips(session);
  return <NewsBand messages={band.ticker ? [...messages, ...tips] : messages} {...band} />;
}

/** On a wide screen a tip is beside the table, and takes none of its room. */
export function SideTip(session: Session) {
  const [tip] = useTips(session);
  return tip ? (
    <div class="tip side-tip row">
      {tip.text}
      {tip.buttons}
    </div>
  ) : null;
}

function useTips({ table }: Session): Message[] {
  const tip = useTip();
  const shown = table.seat !== null && table.status === "playing" ? tip : undefined;
  // It takes the place of the latest news, so it is given once.
  useLayoutEffect(() => () => shown?.dismiss(), [shown?.id]);
  if (!tip || !shown) return [];
  const text = (
    <p class="grow">
      <b>Tip</b> {tip.text}
    </p>
  );
  const buttons = <Button kind="quiet" icon="close" label="Dismiss this tip" onClick={tip.dismiss} />;
  return [{ key: `tip ${tip.id}`, kind: "tip", text, buttons }];
}

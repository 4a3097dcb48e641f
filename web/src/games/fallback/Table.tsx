import { PlayerName } from "../../table/PlayerName";
import { Scroller } from "../../ui/controls/Scroller";
import { useWide } from "../../ui/hooks/useWide";
import { classes } from "../../ui/text";
import type { CommonView } from "../screens";
import { Actions } from "./Actions";
import { EventLine } from "./EventLine";
import { FieldList, Group } from "./FieldList";
import { type Fields, isEmpty, isFields, type Play } from "./text";

const MOST_RECENT = 20;

/** The fields that this game adds to those of every view. */
function ownFields({ seat, actors, legal, turns, scores, winners, ending, ...own }: CommonView): Fields {
  return own;
}

export function Table({ play }: { play: Play }) {
  const { view, connection } = play;
  const { options, ...own } = ownFields(view);
  const extras = Object.entries({
    "Look ahead": play.preview,
    Options: options,
    Components: play.components,
  });
  return (
    <div class="fallback">
      <Scroller class="fallback-table" label="Scores and table" data-band="table">
        <section class="fallback-view" aria-label="The table">
          <Scores play={play} />
          {play.howToPlay && <HowToPlay play={play} />}
          <div class="panel">
            <h2>The table</h2>
            <FieldList play={play} group={own} />
          </div>
          {!useWide() && <RecentEvents play={play} />}
          <div class="panel">
            {extras.map(
              ([heading, group]) =>
                isFields(group) &&
                !isEmpty(group) && <Group key={heading} {...{ play, heading, group }} folded />,
            )}
          </div>
        </section>
      </Scroller>
      {connection && view.seat !== null && !view.ending && <Actions play={play} />}
    </div>
  );
}

function Scores({ play }: { play: Play }) {
  const { scores, actors } = play.view;
  return (
    <div class="panel">
      <h2>Scores</h2>
      <ul class="fallback-scores" aria-label="Scores">
        {scores.map((score, seat) => (
          <li key={seat} class={classes("row", actors.includes(seat) && "to-move")}>
            <PlayerName play={play} seat={seat} />
            {actors.includes(seat) && <small>to move</small>}
            <b class="score">{score}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Open until my first move, and then out of the way. */
function HowToPlay({ play }: { play: Play }) {
  return (
    <details class="panel how-to-play" open={!play.movedAt}>
      <summary>How to play</summary>
      <p>{play.howToPlay}</p>
    </details>
  );
}

/** A phone's ticker has room for one line, and the bots may have moved several times. */
function RecentEvents({ play }: { play: Play }) {
  const recent = play.events.filter(({ seq }) => seq >= play.movedAt).slice(-MOST_RECENT);
  if (!recent.length) return null;
  return (
    <div class="panel">
      <h2>What just happened</h2>
      {recent.map((event, place) => (
        <p key={`${event.seq} ${place}`}>
          <EventLine event={event} play={play} />
        </p>
      ))}
    </div>
  );
}

/** What this seat knows and a spectator does not. */
export function OpenHand({ play, publicView }: { play: Play; publicView: CommonView }) {
  const shared = ownFields(publicView);
  const secrets = Object.entries(ownFields(play.view)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(shared[name]),
  );
  if (!secrets.length) return <span class="muted">No secrets</span>;
  return <FieldList play={play} group={Object.fromEntries(secrets)} />;
}

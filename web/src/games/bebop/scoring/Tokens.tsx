import { useState } from "preact/hooks";
import { PlayerName } from "../../../table/PlayerName";
import { capitalise, classes, count } from "../../../ui/text";
import { Token } from "../board/pieces";
import { LongSheet } from "../text/LongSheet";
import type { Feature, Props } from "../types";
import { BannerEntries } from "./Scores";

export function PerInstrument({
  play,
  figure,
}: Props & { figure: (feature: Feature) => number | undefined }) {
  return (
    <span class="tokens">
      {play.components.features.map((feature) => (
        <span key={feature}>
          <Token feature={feature} />
          {figure(feature)}
        </span>
      ))}
    </span>
  );
}

export function TokenCounts({ play, seat }: Props & { seat: number }) {
  return <PerInstrument play={play} figure={(feature) => play.view.players[seat]?.tokens[feature]} />;
}

/** My tokens and what they are worth. A tap explains it, and shows everybody's. */
export function TokensButton({ play }: Props) {
  const [open, setOpen] = useState(false);
  const { seat, ending } = play.view;
  const worth = count(play.preview.standings[seat ?? -1]?.banners ?? 0, "point");
  return (
    <>
      <button type="button" class="button my-tokens" data-part="tokens" onClick={() => setOpen(true)}>
        {seat === null ? (
          <span>
            Tokens <small>and what the banners pay</small>
          </span>
        ) : (
          <span>
            Your tokens <TokenCounts play={play} seat={seat} />{" "}
            <small>{ending ? `scored ${worth} in banners` : `worth ${worth} in banners so far`}</small>
          </span>
        )}
      </button>
      {open && (
        <LongSheet title="Tokens" onClose={() => setOpen(false)}>
          <TokenTable play={play} />
          <BannerEntries play={play} />
        </LongSheet>
      )}
    </>
  );
}

export function TokenTable({ play }: Props) {
  const { view, preview, components } = play;
  return (
    <div>
      <table class="standings held">
        <caption>Tokens won at stages</caption>
        <thead>
          <tr>
            {["player", ...components.features, "in all"].map((heading) => (
              <th key={heading} scope="col">
                {capitalise(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.players.map(({ tokens }, seat) => (
            <tr key={seat} class={classes(seat === view.seat && "mine")} data-seat={seat}>
              <th scope="row">
                <PlayerName play={play} seat={seat} />
              </th>
              {components.features.map((feature) => (
                <td key={feature}>{tokens[feature]}</td>
              ))}
              <td>{preview.standings[seat]?.tokens}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="footnote">
        At the end, a token scores a point in each banner’s family where its owner has the most dice of its
        instrument. Between players who are level on points, more tokens wins.
      </p>
    </div>
  );
}

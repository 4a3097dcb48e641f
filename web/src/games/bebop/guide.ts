import type { Guide } from "../../coach/guide/guide";
import type { Shapes } from "../../generated/bebop";
import { isWaitedFor, legal } from "../screens";
import { type Action, type GameEvent, type Play, performancesIn } from "./types";

/** At two players it has a hex for each seat and no more, so all three stages perform. */
const EDITION = `
format = 1
game = "bebop"
name = "Open mic"
starting_dice = 3
open_seats = 3
faces = ["percussion", "percussion", "brass", "brass", "keys", "keys"]
rating_track = [6, 5, 4]
seats = { basic = 3, vip = 0, backstage_pass = 0, insta_book = 1, double_claim = 0, boot = 1 }

[set_up]
two_players = { dice = 5, queue = 4, tokens = 2, marker_space = 1 }
three_players = { dice = 6, queue = 5, tokens = 2, marker_space = 1 }
four_players = { dice = 7, queue = 6, tokens = 2, marker_space = 1 }

[boards."Bandstand"]
map = """
 .  S2  S2  S2   .
   2   2   2   2
S2   2   2   2  S2
   2   2   2  S2
 3   3   3   3   3
   4   4   4   4   4
"""
`;

const may = (type: Action["type"]) => (play: Play) => legal(play.view, type).length > 0;
const onShow = (selector: string) => document.querySelector(selector) !== null;
const did =
  (type: GameEvent["type"]) =>
  ({ events, view }: Play) =>
    events.some((event) => event.type === type && "seat" in event && event.seat === view.seat);
const myTurn = ({ view }: Play) => view.phase === "turn" && isWaitedFor(view);

const READY = ".confirm:not([aria-disabled])";

export const guide: Guide<Shapes> = {
  bots: 1,
  edition: () => EDITION,
  lessons: [
    {
      id: "goal",
      title: "Dice are fans",
      text: "Each has a colour and a favourite instrument. Seat them well at this festival: most points wins.",
      at: ".hand",
    },
    {
      id: "stage",
      title: "Stages pay",
      text: "A stage plays once every hex round it holds a die. Tap a wooden stage to see what it waits for.",
      done: (play) => onShow(".awaited") || did("claimed")(play),
      at: '.hex[data-hex="A3"]',
    },
    {
      id: "claim",
      title: "Claim a seat",
      text: () =>
        onShow(READY)
          ? "Each claim lets you reroll one die, if you tap it now. Nothing counts until you tap Claim."
          : "Each token pays whoever seats most fans of its instrument. Tap an empty hex beside a stage.",
      when: may("claim"),
      done: did("claimed"),
      at: () => (onShow(READY) ? READY : '.hex.normal[data-hex^="B"]'),
    },
    {
      id: "book",
      title: "Book a fan",
      text: () =>
        onShow(READY)
          ? "This shows what it would score, now and from any stage. Try your other dice, then tap Book."
          : "A turn is a claim or a booking. Your seat is open, so tap one of your dice to put it there.",
      when: may("book"),
      done: did("booked"),
      at: () => (onShow(READY) ? ".blurb" : ".hand"),
    },
    {
      id: "take",
      title: "Take a new die",
      text: "Dice of one colour that touch are a family. Take a colour that is on the board already.",
      when: may("take_from_queue"),
      done: (play) => did("booked")(play) && !may("take_from_queue")(play),
      at: ".takes",
    },
    {
      id: "family",
      title: "Families score",
      text: "A die that joins a family scores 1 for each die there with its instrument, whoever owns them.",
      when: (play) => myTurn(play) && did("booked")(play),
      at: ".hex:has(.seated)",
    },
    {
      id: "special",
      title: "Two special seats",
      text: "Insta-Book claims and books in one turn. The Boot kicks out a rival’s open seat. Tap one to use it.",
      when: (play) => may("claim")(play) && did("booked")(play),
      at: ".tile:not(:first-child)",
    },
    {
      id: "performed",
      title: "The band plays",
      text: "Dice beside it listen, and their whole families. Each winner takes the token, and its rating drops.",
      when: (play) => performancesIn(play).length > 0,
      at: ".blurb",
    },
    {
      id: "banner",
      title: "Banners pay last",
      text: "Each colour’s largest family has a banner. Lead an instrument there, and your tokens of it score 1 each.",
      when: (play) => myTurn(play) && play.preview.families.some(({ banner }) => banner),
      at: ".pennant",
    },
  ],
  farewell:
    "A full game gives you 16 seats, five of them special, on a board with far more stages. Ratings fall as stages play, so the early ones pay best.",
};

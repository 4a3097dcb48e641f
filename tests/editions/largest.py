"""Editions at the stated limits."""

from tests.editions.files import as_toml

SUITS = ("hype", "chops", "riffs", "gear")


def band_manager(values=(10,), pays="fan", hand_limit=100):
    return as_toml(
        {
            "format": 1,
            "game": "band-manager",
            "name": "Largest",
            "fans_to_win": 1000,
            "hand_limit": hand_limit,
            "grid": [["fan", pays, "career", "career"]] * 8,
            "passion": {"value": values[-1], "count": 200},
            "career": [
                {"suit": suit, "value": value, "count": min(200, 250 // len(values))}
                for suit in SUITS
                for value in values
            ],
            "fans": [{"value": value, "count": 200} for value in range(5)],
        }
    )


def bebop():
    """26 by 26, with 300 stage spaces where they fit: 16 stages of two, and the rest of one."""
    rows = [["2"] * 26 for _ in range(26)]
    for y in range(1, 25, 2):
        for x in range(1, 25, 3):
            rows[y][x] = "S2"
            if y < 5:
                rows[y][x + 1] = "S2"
    rows[23][22] = "V2"
    set_up = {"dice": 200, "queue": 30, "tokens": 37, "marker_space": 1}
    specials = dict.fromkeys(("vip", "backstage_pass", "insta_book", "double_claim", "boot"), 10)
    return as_toml(
        {
            "format": 1,
            "game": "bebop",
            "name": "Largest",
            "starting_dice": 10,
            "open_seats": 10,
            "faces": ["brass", "keys", "percussion", "keys"] * 25,
            "rating_track": [1000] * 100,
            "seats": {"basic": 50, **specials},
            "set_up": dict.fromkeys(("two_players", "three_players", "four_players"), set_up),
            "boards": {"Field": {"map": "\n".join(map(" ".join, rows))}},
        }
    )


def rockening():
    bands = [
        {"band": f"Band {n}", "fights": n * 20, "wins": n, "members": [f"M{m}" for m in range(20)]}
        for n in range(5000)
    ]
    head = {"format": 1, "game": "rockening", "name": "Largest", "deadline": 500_000}
    return as_toml({**head, "starter": {"cards": 60}, "bands": bands})

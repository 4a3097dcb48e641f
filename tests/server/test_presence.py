from greenroom.server.presence import GRACE, Presence
from tests.server.harness import Clock


def test_a_reload_or_a_restart_is_not_an_absence():
    clock = Clock()
    presence = Presence(lambda: clock.now)
    assert presence.is_present("ann")
    with presence.connected("ann"):
        with presence.connected("ann"):
            pass
        clock.now += 2 * GRACE
        assert (presence.is_present("ann"), presence.is_present("bo"), presence.watched) == (
            True,
            False,
            True,
        )
    clock.now += GRACE - 1
    assert (presence.is_present("ann"), presence.watched) == (True, False)
    clock.now += 2
    assert not presence.is_present("ann")

"""Tunes are rendered offline by the built page's own sequencer, and measured."""

from pathlib import Path

import pytest

import greenroom.server

INSTRUMENTS = ["drums", "bass", "guitar", "keys", "brass", "voice"]
STYLES = ["rock", "punk", "metal", "pop", "funk", "folk", "jazz"]
STATIC = Path(greenroom.server.__file__).with_name("static")

RENDER = """async ([path, tune]) => {
    const rate = 22050;
    const context = new OfflineAudioContext(1, 4.5 * rate, rate);
    const { cue, ends } = (await import(path)).perform(context.destination, { bars: 1, ...tune });
    cue(Infinity);
    const samples = (await context.startRendering()).getChannelData(0);
    const slice = (from, to) => samples.subarray(from * rate, to * rate);
    const level = (part) => Math.sqrt(part.reduce((sum, each) => sum + each * each, 0) / part.length);
    // The pitch of the first note is the shortest lag at which the wave nearly repeats itself.
    const note = slice(0.2, 0.3);
    const likeness = Array.from({ length: 500 }, (_, lag) =>
        note.subarray(500).reduce((sum, each, i) => sum + each * note[500 + i - lag], 0));
    const dip = likeness.findIndex((each) => each < 0);
    const best = Math.max(...likeness.slice(dip));
    const lag = likeness.findIndex((each, i) => i > dip && each > 0.9 * best && each >= likeness[i + 1]);
    return {
        peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
        level: level(slice(0, ends - 1)),
        after: level(slice(ends - 0.05, ends)),
        shape: Array.from({ length: 20 }, (_, i) => level(slice(i / 10, (i + 1) / 10))),
        hertz: rate / lag,
    };
}"""


@pytest.fixture(scope="module")
def render(browser):
    [sequencer] = STATIC.glob("assets/sequencer-*.js")
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=STATIC / route.request.url.split("/", 3)[3]))
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
    page.goto("http://127.0.0.1/blank")

    def render(parts, style="pop", seed="a"):
        parts = [{"instrument": part} if isinstance(part, str) else part for part in parts]
        tune = {"seed": seed, "style": style, "parts": parts}
        return page.evaluate(RENDER, [f"/assets/{sequencer.name}", tune])

    yield render
    page.close()


def test_each_instrument_is_heard_and_none_drowns_another(render):
    levels = {instrument: render([instrument], "rock")["level"] for instrument in INSTRUMENTS}
    assert min(levels.values()) > 0.03, levels
    assert max(levels.values()) < 2.5 * min(levels.values()), levels
    assert render([])["peak"] < 1e-6


@pytest.mark.parametrize("style", STYLES)
def test_a_big_band_never_clips_and_dies_away(render, style):
    heard = render(INSTRUMENTS * 2, style)
    assert heard["level"] > 0.08
    assert heard["peak"] < 0.8
    assert heard["after"] < 0.005


def test_the_seed_decides_the_tune(render):
    first, again, other = (render(INSTRUMENTS, seed=seed)["shape"] for seed in "aab")
    assert again == pytest.approx(first, abs=1e-3)
    assert other != pytest.approx(first, abs=1e-2)


@pytest.mark.parametrize("instrument", ["bass", "keys", "brass", "voice"])
def test_three_steps_up_the_scale_is_a_fifth(render, instrument):
    low, high = (render([{"instrument": instrument, "melody": [step, None]}])["hertz"] for step in (0, 3))
    assert high / low == pytest.approx(1.5, rel=0.03)


def test_a_part_is_silent_until_it_enters(render):
    # Two beats at 120 to the minute are a second.
    shape = render([{"instrument": "bass", "enters": 2}])["shape"]
    assert max(shape[:10]) < 1e-6 < 0.03 < shape[11]

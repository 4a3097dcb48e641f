"""Charts as SVG to put in the page. Each is as wide as a phone, and takes its colours from the page."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import cycle
from math import ceil, sqrt
from operator import itemgetter

from matplotlib import colormaps, style
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure as Canvas
from matplotlib.lines import Line2D
from matplotlib.patches import RegularPolygon
from matplotlib.ticker import MaxNLocator, PercentFormatter

from greenroom.balance.findings import SHARES, Finding
from greenroom.balance.sentences import format_value, min_map_readings, quantile
from greenroom.kernel.measures import Spot

WIDTH = 4.0
MAX_BINS = 30
_BAR = 0.2

# Placeholder colours, replaced with the page's CSS variables so that a chart follows dark mode.
_COLOURS = {
    name: f"#0101{n:02x}" for n, name in enumerate(("text", "muted", "line", "base", "other", "flag"))
}
_TEXT, _MUTED, _LINE, _BASE, _OTHER, _FLAG = _COLOURS.values()
_VARIANTS = (_BASE, _OTHER)
_MARKS = ("#e0508c", "#2f9fe0", "#e08a1e")
_LINES = (_BASE, _OTHER, *_MARKS[:2], "#9a6fe0", _MUTED, _FLAG)
_STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10.5,
    "text.color": _TEXT,
    "axes.labelcolor": _MUTED,
    "axes.edgecolor": _MUTED,
    "axes.axisbelow": True,
    "grid.color": _LINE,
    **{f"axes.spines.{side}": False for side in ("left", "top", "right")},
    **{f"{axis}tick.color": _MUTED for axis in "xy"},
    **{f"{axis}tick.labelsize": 9 for axis in "xy"},
    "ytick.major.size": 0,
}


def chart(finding: Finding, players: int) -> str:
    with _style(finding.topic.key):
        return _svg(_histogram(finding) if finding.topic.kind == "spread" else _bars(finding, players))


def heat_map(finding: Finding, variant: int, spots: Sequence[Spot], games: int) -> str:
    with _style(f"{finding.topic.key} {variant}"):
        return _svg(_hexes(finding, variant, spots, games))


def trend(finding: Finding, figure: str, values: Sequence[str], players: int) -> str:
    """A line for each label, over the values of a sweep."""
    with _style(finding.topic.key):
        return _svg(_lines(finding, figure, values, players))


def _style(salt: str) -> AbstractContextManager[None]:
    """The salt keeps a chart's ids apart from the others', and the same from run to run."""
    return style.context(["default", {**_STYLE, "svg.hashsalt": salt}])


def _svg(canvas: Canvas) -> str:
    written = io.StringIO()
    canvas.savefig(written, format="svg", transparent=True)
    svg = written.getvalue()
    svg = re.sub(
        r"<metadata>.*?</metadata>| xmlns(:\w+)?=\"[^\"]*\"|(?<=<g) id=\"[^\"]*\"", "", svg, flags=re.S
    )
    for name, colour in _COLOURS.items():
        svg = svg.replace(colour, f"var(--{name})")
    return re.sub(r">\s*\n\s*<", "><", svg[svg.index("<svg") :])


def _axes(height: float, left: float, bottom: float, top: float) -> tuple[Canvas, Axes]:
    """All in inches. Placing them by hand is many times faster than a layout engine."""
    canvas = Canvas(figsize=(WIDTH, height))
    axes = canvas.add_axes(
        (left / WIDTH, bottom / height, 1 - (left + 0.02) / WIDTH, 1 - (bottom + top) / height)
    )
    return canvas, axes


def _bars(finding: Finding, players: int) -> Canvas:
    """Each label stands above its bar, which leaves the whole width to the bar."""
    topic, variants = finding.topic, len(finding.bars[0].figures)
    even = 1 / players if topic.kind == "wins" else None
    pitch = 0.29 + _BAR * variants
    tall, foot = pitch * len(finding.bars), 0.22 if even else 0.02
    canvas, axes = _axes(tall + foot, 0.02, foot, 0)
    figures = finding.figures()
    ends = [0, 1.3 * (even or 0), *(end for figure in figures for end in figure.interval or (figure.value,))]
    low = min(ends)
    high = 1 if topic.kind in ("split", "rate") or max(ends) == low else max(ends)
    right = low + (high - low) * 1.21
    axes.set(xlim=(low, right), ylim=(tall, 0))
    axes.set_axis_off()
    for row, bar in enumerate(finding.bars):
        top = row * pitch + 0.24
        axes.text(low, top - 0.045, bar.label)
        if bar.change and bar.change.significant:
            axes.text(right, top - 0.045, "differs", ha="right", color=_FLAG, weight="bold", size=9)
        for variant, figure in enumerate(bar.figures):
            y = top + _BAR * (variant + 0.5)
            flagged = figure is not None and figure.uneven and topic.fair
            text, ink = format_value(topic, figure.value) if figure else "none", _FLAG if flagged else _TEXT
            axes.text(right, y, text, ha="right", va="center_baseline", weight="bold", color=ink)
            axes.plot((low, high), (y, y), color=_LINE, lw=1, zorder=0)
            if figure:
                axes.barh(y, figure.value, _BAR * 0.8, color=_VARIANTS[variant])
            if figure and figure.interval:
                axes.plot(figure.interval, (y, y), color=_TEXT, lw=1.1, marker="|", ms=5, clip_on=False)
        if even:
            span = (top - 0.02, top + _BAR * variants + 0.04)
            axes.plot((even, even), span, color=_TEXT, lw=1, ls=(0, (1.5, 1.5)))
    if even:
        side = "left" if even < high / 6 else "center"
        axes.text(even, tall + 0.14, "even share", ha=side, color=_MUTED, size=9)
    return canvas


def _lines(finding: Finding, figure: str, values: Sequence[str], players: int) -> Canvas:
    named = finding.topic.kind != "spread"
    key_height = 0.2 * ceil(len(finding.bars) / 2) + 0.1 if named else 0
    canvas, axes = _axes(2.2 + key_height, 0.55, 0.44, 0.1 + key_height)
    in_scale = all(re.fullmatch(r"-?[0-9]+", value) for value in values)
    places = list(map(int, values)) if in_scale else list(range(len(values)))
    for bar, colour, marker in zip(finding.bars, cycle(_LINES), cycle("osD^v")):
        read = sorted(((x, it) for x, it in zip(places, bar.figures, strict=True) if it), key=itemgetter(0))
        axes.plot(
            [x for x, _ in read],
            [it.value for _, it in read],
            color=colour,
            marker=marker,
            ms=4,
            label=bar.label,
        )
        for x, it in read:
            if it.interval:
                axes.plot((x, x), it.interval, color=colour, lw=1, alpha=0.6, marker="_", ms=5)
    if finding.topic.kind == "wins":
        axes.axhline(1 / players, color=_TEXT, lw=1, ls=(0, (1.5, 1.5)))
    if finding.topic.kind in SHARES:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.set_xticks(places, values)
    axes.set_xlabel(figure, size=9)
    axes.grid(axis="y")
    if named:
        canvas.legend(loc="upper left", ncols=2, frameon=False, fontsize=9, borderaxespad=0)
    return canvas


def _histogram(finding: Finding) -> Canvas:
    canvas, axes = _axes(2.05, 0.42, 0.44, 0.1)
    everything = sum(finding.counts, Counter[int]())
    # A few outliers would compress the rest of the axis, so they join the outermost bar.
    low, high = least, most = min(everything), max(everything)
    if most - least >= MAX_BINS:
        low, high = quantile(everything, 0.001), quantile(everything, 0.998)
    width = ceil((high - low + 1) / MAX_BINS)
    starts = range(low, high + 1, width)
    across = 0.86 * width / len(finding.counts)
    for variant, counts in enumerate(finding.counts):
        heights = [0.0] * len(starts)
        for number, count in counts.items():
            heights[(min(max(number, low), high) - low) // width] += count / counts.total()
        offset = (width - 1) / 2 + across * (variant - (len(finding.counts) - 1) / 2)
        axes.bar([start + offset for start in starts], heights, across, color=_VARIANTS[variant])
    pad = max(width, (7 - (high - low)) / 2)
    axes.set_xlim(max(low - pad, min(low, 0) - 0.7 * width), starts[-1] + width - 1 + pad)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    gathered = " (outliers in the end bars)" if (low, high) != (least, most) else ""
    axes.set_xlabel(finding.topic.name + gathered, size=9)
    axes.grid(axis="y")
    return canvas


def _hexes(finding: Finding, variant: int, spots: Sequence[Spot], games: int) -> Canvas:
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    across, down = max(xs) - min(xs) + 1.2, max(ys) - min(ys) + 1.3
    inch = min(WIDTH / across, 5.5 / down)
    height = inch * down + 0.8
    canvas, axes = _axes(height, 0.02, 0.8, 0)
    axes.set(xlim=(min(xs) - 0.6, max(xs) + 0.6), ylim=(max(ys) + 0.65, min(ys) - 0.65), aspect="equal")
    axes.set_axis_off()

    # Both variants share one scale, which hexes that are hardly ever used do not stretch.
    read = finding.figures()
    enough = min_map_readings(finding)
    values = [figure.value for figure in read if figure.count >= enough]
    scale = Normalize(min(values), max(max(values), min(values) + 1e-6), clip=True)
    colours = ScalarMappable(scale, colormaps["viridis"].resampled(32))
    figures = dict(finding.of(variant))
    marks = dict(zip(sorted({spot.mark for spot in spots} - {""}), _MARKS * len(spots), strict=False))
    radius = 0.94 / sqrt(3)
    for spot in spots:
        centre, edge = (spot.x, spot.y), marks.get(spot.mark, "none")
        axes.add_artist(RegularPolygon(centre, 6, radius=radius, fc=(_LINE, 0.45), ec=edge, lw=1.1))
        if figure := figures.get(spot.label):
            use = min(1, figure.count / games)
            shade = colours.get_cmap()(float(scale(figure.value)))
            axes.add_artist(RegularPolygon(centre, 6, radius=radius * 0.92 * sqrt(use), fc=shade, lw=0))
            if use > 0.5:
                ink = {"ha": "center", "color": "#000" if scale(figure.value) > 0.6 else "#fff"}
                size = min(9, inch * 21)
                axes.text(spot.x, spot.y - 0.13, spot.label, ink, size=size * 0.68)
                axes.text(spot.x, spot.y + 0.2, f"{figure.value:.1f}", ink, size=size, weight="bold")

    key = canvas.colorbar(
        colours, canvas.add_axes((0.06, 0.45 / height, 0.5, 0.11 / height)), orientation="horizontal"
    )
    key.set_label(finding.topic.name, size=9)
    key.ax.tick_params(length=0)
    key.outline.set_visible(False)
    if key.solids:
        key.solids.set_edgecolor("face")
    handles = [Line2D([], [], ls="", marker="h", ms=10, mfc="none", mec=c, label=m) for m, c in marks.items()]
    if handles:
        canvas.legend(handles=handles, loc="lower right", frameon=False, fontsize=9)
    return canvas

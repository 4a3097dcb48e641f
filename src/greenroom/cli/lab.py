"""`greenroom lab`: many games, and a report on their balance."""

from contextlib import AbstractContextManager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from greenroom.bots.arena import Series
from greenroom.cli import series_flags as flags
from greenroom.cli.output import AsJson, print_drawn, print_json, print_line, print_note
from greenroom.cli.own_bots import reported_faults
from greenroom.cli.simulate import summary_json
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.text.english import counted

if TYPE_CHECKING:
    from greenroom.lab.analysis.study import Study
    from greenroom.lab.job import Job
    from greenroom.lab.run import OutputFiles, Run
    from greenroom.lab.simulation.workers import Workers


def lab(
    game: flags.GameName,
    out: Annotated[
        Path, typer.Option(metavar="REPORT.html", help="The report. Its CSV file goes beside it.")
    ],
    players: flags.Players = None,
    bots: flags.Bots = "casual",
    budget: flags.Budget = 1.0,
    games: flags.Games = 1000,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    rules: flags.RulesVersion = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="EDITION", help="Play this edition too, on the same seeds.")
    ] = None,
    other_settings: Annotated[
        list[str] | None,
        typer.Option("--compare-set", metavar="OPTION=VALUE", help="Compare with this option; may repeat."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(
            metavar="FIGURE=VALUE,VALUE...",
            help="Chart what one figure of the edition, or one option, changes.",
        ),
    ] = None,
    workers: flags.Workers = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a game's balance, and write a report. After Ctrl-C, the same command resumes."""
    if workers and scheduler is not None:
        raise GreenroomError("Give --workers or --scheduler, not both. A cluster has workers of its own.")
    if sweep is not None and (compare or other_settings):
        raise GreenroomError("Give --sweep or a comparison, not both. To sweep your own, use --edition.")
    if not all(
        map(find_spec, ["matplotlib", "jinja2", "scipy", *([] if scheduler is None else ["distributed"])])
    ):
        raise GreenroomError("The lab needs more libraries. Install them with: pip install 'greenroom[lab]'")
    # Imported here, so that the other commands need neither the libraries nor the time to load them.
    from greenroom.lab.job import Job
    from greenroom.lab.output.export import as_json as study_json
    from greenroom.lab.run import OutputFiles, Run

    files = OutputFiles(out)
    with files.locked() as saved:
        if saved and saved.game == game:
            seed, rules = saved.seed if seed is None else seed, saved.rules if rules is None else rules
        base = flags.read_series(game, players, bots, budget, seed, settings or (), edition, rules)
        variants = [base]
        if compare or other_settings:
            both = [*(settings or ()), *(other_settings or ())]
            variants.append(
                flags.read_series(game, players, bots, budget, base.seed, both, compare or edition, rules)
            )
        job = Job.of(variants) if sweep is None else _sweep(base, sweep)
        run = Run(job, games, files)
        if run.finished:
            finished = counted(run.finished, "game")
            print_note(
                f"Resuming after {finished}, with seed {base.seed}. It plays rules version {base.rules}."
            )
        study = _finish(
            run, games, files, base.seed, _workers(base, games - run.finished, workers, scheduler)
        )
        summary = run.summary() if as_json else None
        run.remove_finished_progress()
    if summary:
        print_json(summary_json(base, summary) | study_json(study))
    else:
        _report(study, files)


def _sweep(base: Series, text: str) -> "Job":
    from greenroom.lab.job import Job
    from greenroom.lab.sweep import read_sweep, with_figure

    figure, values = read_sweep(text)
    settings = [f"{figure}={value}" for value in values]
    if figure in flags.option_defaults(base.game):
        chosen = (flags.read_settings(base.game, [setting]) for setting in settings)
        return Job.of([replace(base, options={**base.options, **each}) for each in chosen], settings)
    return Job.of([replace(base, game=with_figure(base.game, figure, value)) for value in values], settings)


def _workers(
    series: Series, games: int, workers: int | None, scheduler: str | None
) -> "AbstractContextManager[Workers]":
    if scheduler is None:
        from greenroom.lab.simulation.workers import on_this_machine

        return on_this_machine(min(workers, max(1, games)) if workers else flags.workers_for(series, games))
    from greenroom.lab.simulation.dask_cluster import on_cluster

    return on_cluster(scheduler, print_note)


def _finish(
    run: "Run", games: int, files: "OutputFiles", seed: int, workers: "AbstractContextManager[Workers]"
) -> "Study":
    from greenroom.lab.simulation.workers import InProcess

    try:
        with reported_faults(seed), workers as started, flags.progress_bar() as bar:
            task = bar.add_task("Playing", total=games, completed=run.finished)
            run.play(started, lambda finished: bar.update(task, completed=finished))
            bar.update(task, description="Writing")
            return run.write(started)
    except (KeyboardInterrupt, GreenroomError) as stop:
        if not run.finished:
            run.remove_finished_progress()
            raise
        kept = (
            f"{run.finished:,} of {games:,} games are kept in {files.progress}, and the same command resumes."
        )
        if isinstance(stop, GreenroomError):
            raise GreenroomError(f"{stop} {kept}") from None
        print_note(f"Stopped. {kept}")
        if run.finished < games:
            print_note(f"Writing {files.report} from those. Ctrl-C again skips that.")
            run.write(InProcess())
        raise


def _report(study: "Study", files: "OutputFiles") -> None:
    from greenroom.lab.output import headlines
    from greenroom.lab.output.report import sweep_table

    names = (
        study.job.editions[0].get("name", "Standard") if study.job.sweep else " against ".join(study.names())
    )
    print_line(f"{study.variants[0].game.title}, {names}: {headlines.describe_run(study)}")
    if study.earlier_games:
        print_line(headlines.earlier_games(study))
    print_line()
    if study.job.sweep:
        table = sweep_table(study)
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for row in table:
            print_drawn("  ".join(map(str.rjust, row, widths)))
        print_line()
    for line in headlines.headlines(study):
        flag = "LOPSIDED. " if line.tone == "lopsided" else ""
        print_line(f"- {flag}{f'{line.topic.name}. ' if line.topic else ''}{line.text}")
    print_line()
    print_line(f"The report is {files.report}, and each game has a row in {files.rows}.")

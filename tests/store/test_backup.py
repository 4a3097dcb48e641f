import pytest

from greenroom.store.backup import back_up, restore
from greenroom.store.database import open_database
from greenroom.store.errors import StoreError
from tests.databases import contents, sql


def finds_nothing(connection):
    return []


@pytest.fixture
def database(either_database):
    open_database(either_database).dispose()
    sql(
        either_database,
        "INSERT INTO tables (id, game, status, created_at) VALUES ('t', 'bebop', 'lobby', 1.5)",
    )
    return either_database


def test_nothing_is_ever_replaced(database, tmp_path):
    file = tmp_path / "backup.db"
    assert back_up(database, file, finds_nothing) == 1
    sql(database, "INSERT INTO tables (id, game, status, created_at) VALUES ('later', 'bebop', 'lobby', 2.5)")
    before = contents(database), file.read_bytes()
    with pytest.raises(StoreError, match="replaces nothing"):
        back_up(database, file, finds_nothing)
    with pytest.raises(StoreError, match="is not empty"):
        restore(file, database, finds_nothing)
    assert (contents(database), file.read_bytes()) == before


def test_a_mistaken_path_is_named_and_nothing_is_made(database, tmp_path):
    (essay := tmp_path / "essay.txt").write_text("A year's work.\n" * 100)
    missing, new, before = tmp_path / "missing.db", tmp_path / "new.db", set(tmp_path.iterdir())
    for attempt, cause in (
        (lambda: back_up(str(missing), new, finds_nothing), "missing.db: there is no such file"),
        (lambda: back_up(database, tmp_path / "nowhere" / "new.db", finds_nothing), "there is no folder"),
        (lambda: restore(missing, str(new), finds_nothing), "no such file"),
        (lambda: restore(essay, str(new), finds_nothing), "not a database"),
    ):
        with pytest.raises(StoreError, match=cause):
            attempt()
    assert set(tmp_path.iterdir()) == before

"""Opening nbgrader's gradebook: made whole if it is missing, and waited for if it is locked."""

import os
import sqlite3
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from nbgrader.api import Base, Gradebook
from nbgrader.dbutil import ALEMBIC_DIR
from sqlalchemy import create_engine, text
from sqlalchemy.exc import DatabaseError

from firstfit.errors import CourseError
from firstfit.grading.layout import Layout

WAIT_SECONDS = 600


@contextmanager
def open_gradebook(layout: Layout) -> Iterator[Gradebook]:
    """Yields the course's gradebook, and commits at the end unless there was an error."""
    url, file = layout.database, layout.database_file
    if file:
        url = url.update_query_dict({"timeout": str(WAIT_SECONDS)})
        if file.exists():
            _wait_for(file)
        else:
            _create(file)
    put_alembic_on_path()
    try:
        with Gradebook(url.render_as_string(False), layout.directory.course_id) as gradebook:
            yield gradebook
            gradebook.db.commit()
    except DatabaseError as error:
        older = "no such column" in str(error.orig)
        advice = "Back it up, then run `nbgrader db upgrade`." if older else "It is as it was."
        raise CourseError(f"The gradebook cannot be used: {error.orig}. {advice}") from error


def commit(gradebook: Gradebook) -> None:
    """Make what has been written so far permanent, and let other programs write."""
    gradebook.db.commit()


def put_alembic_on_path() -> None:
    """nbgrader runs it by name, which fails when the environment has not been activated."""
    folders = os.environ.get("PATH", os.defpath).split(os.pathsep)
    if (scripts := sysconfig.get_path("scripts")) not in folders:
        os.environ["PATH"] = os.pathsep.join([scripts, *folders])


def _wait_for(file: Path) -> None:
    """SQLite would wait too, but in silence and deaf to Ctrl+C."""
    for second in range(WAIT_SECONDS):
        try:
            with closing(sqlite3.connect(file, timeout=1)) as connection:
                connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                if not second:
                    print(f"Waiting for another program to unlock {file.name}.", file=sys.stderr)
                continue
        return
    raise CourseError(f"{file} stayed locked. Close the program that is using it, and try again.")


def _create(file: Path) -> None:
    """nbgrader takes many commits over this, and a kill between two leaves a broken gradebook."""
    from alembic.script import ScriptDirectory

    engine = create_engine("sqlite://")
    draft = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        with engine.connect() as memory:
            Base.metadata.create_all(memory)
            memory.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL)"))
            head = ScriptDirectory(ALEMBIC_DIR).get_current_head()
            memory.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": head})
            memory.commit()
            draft.write_bytes(memory.connection.serialize())
        with suppress(OSError):  # Another run got there first, or this disk has no links.
            os.link(draft, file)
        if not file.exists():
            draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
        engine.dispose()

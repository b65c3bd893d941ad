"""Finding the header and the students in a table, and which LMS exported it."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from firstfit.classroom.lms import PLAIN, SYSTEMS
from firstfit.classroom.lms.base import ID_ROLES
from firstfit.classroom.lms.model import Sheet
from firstfit.classroom.people import squash
from firstfit.classroom.tables import Row, Table, readings
from firstfit.errors import CourseError

HEADER_ROWS = 50

_TITLES = {
    "id": "id",
    "login": "sisloginid username login loginid netid anmeldename nomdutilisateur nombredeusuario",
    "number": "studentid idnumber studentnumber studentno sisuserid userid matrikelnummer idnummer",
    "first": "firstname givenname forename firstnames vorname prenom nombre",
    "last": "lastname surname familyname nachname nomdefamille nom apellidos apellido",
    "name": "fullname name student studentname",
    "email": "email emailaddress mail emailadresse adressedecourriel direcciondecorreo",
    "lms_id": "lmsuserid",
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split()}


def read_sheet(path: Path, encoding: str = "") -> Sheet:
    """Returns the one table of students in a CSV or XLSX file."""
    tables = readings(path, encoding)
    found = [sheet for table in tables if (sheet := _sheet(path, table))]
    if not found:
        raise CourseError(
            f"{path} has no header row that names its students. It needs the columns id, "
            "first_name, last_name and email, or to be a Canvas, Moodle or Blackboard export."
        )
    if tables[0].suffix == ".csv":
        return max(found, key=lambda sheet: (len(sheet.columns), len(sheet.header.cells)))
    filled = [sheet for sheet in found if sheet.rows] or found
    if len(filled) > 1:
        raise CourseError(
            f"{path} has {len(filled)} sheets of students. Save the one you mean alone."
        )
    return filled[0]


def _sheet(path: Path, table: Table) -> Sheet | None:
    top: list[Row] = []
    # With the wrong separator, quotes look unclosed. With the right one, that is raised again below.
    with suppress(CourseError):
        top.extend(islice(table.rows(), HEADER_ROWS))
    headers = [(_columns(row, top[index + 1 :]), row) for index, row in enumerate(top)]
    headers = [each for each in headers if {*ID_ROLES, "email", "participant"} & {*each[0]}]
    if not headers:
        return None
    columns, header = max(headers, key=lambda found: len(found[0]))
    if len(columns) == 1 and (header is not top[0] and len(header.cells) > 1):
        return None
    titles = [squash(title) for title in header.cells]
    for index in columns.values():
        if titles.count(titles[index]) > 1:
            raise CourseError(f"{path} has two columns called {header[index]!r}. Keep one.")
    rows = [row for row in table.rows() if row.number > header.number and row.cells != header.cells]
    plain = Sheet(path, table, PLAIN, header, columns, rows)
    sheet = next(filter(None, (lms.claim_sheet(plain) for lms in SYSTEMS)), plain)
    return replace(sheet, rows=[row for row in sheet.rows if not _is_footer(row)])


def _columns(header: Row, below: list[Row]) -> dict[str, int]:
    """Returns the index of each column whose role is known, if this row is the header."""
    columns: dict[str, int] = {}
    for index, title in enumerate(header.cells):
        if role := _ROLES.get(squash(title)):
            columns.setdefault(role, index)
    for lms in SYSTEMS:
        columns = lms.find_columns(header, below) | columns
    return columns


def _is_footer(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    closing = re.match(r"(?i)(grand )?totals?( |:|$)|# ", filled[0])
    return bool(closing) and all(re.fullmatch(r"[\d.,]+( \w+)?", cell) for cell in filled[1:])

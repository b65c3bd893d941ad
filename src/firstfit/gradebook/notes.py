"""Facts that nbgrader's tables have no place for, in one more table of its gradebook."""

from typing import TYPE_CHECKING, Any

from sqlalchemy import JSON, Column, MetaData, String, Table, bindparam, inspect, select

if TYPE_CHECKING:
    from nbgrader.api import Gradebook

_NOTES = Table(
    "firstfit_note",
    MetaData(),
    Column("kind", String(32), primary_key=True),
    Column("unit", String(128), primary_key=True),
    Column("name", String(128), primary_key=True),
    Column("value", JSON),
)


def read_notes(gradebook: "Gradebook", kind: str, unit: str = "") -> dict[str, Any]:
    """The notes of one kind, by name. With no ``unit``, those about the whole course."""
    if not inspect(gradebook.db.connection()).has_table(_NOTES.name):
        return {}
    query = select(_NOTES.c.name, _NOTES.c.value).filter_by(kind=kind, unit=unit)
    return dict(gradebook.db.execute(query).all())


def write_notes(gradebook: "Gradebook", kind: str, unit: str, notes: dict[str, Any]) -> None:
    """Replace these notes, and drop any whose value is None. The caller commits."""
    stored = read_notes(gradebook, kind, unit)
    rows = [
        {"kind": kind, "unit": unit, "name": name, "value": value}
        for name, value in notes.items()
        if value != stored.get(name)
    ]
    if not rows:
        return
    _NOTES.create(gradebook.db.connection(), checkfirst=True)
    same = [column == bindparam(column.name) for column in _NOTES.primary_key]
    gradebook.db.execute(_NOTES.delete().where(*same), rows)
    if kept := [row for row in rows if row["value"] is not None]:
        gradebook.db.execute(_NOTES.insert(), kept)

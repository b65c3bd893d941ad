"""Made-up class lists, downloads and notebooks, laid out as each LMS lays them out."""

import csv
import io
import json
import zipfile
from pathlib import Path

from bs4 import BeautifulSoup

from firstfit.gradebook.database import open_gradebook
from firstfit.grading.layout import find_layout

REPO = Path(__file__).parents[2]

PLAIN = """id,first_name,last_name,email
00417,Zoë,Ibis,zoe@example.org
s2,Pretend,"King, Jr.",king@example.org
s3,Sam,Gecko,sam1@example.org
s4,Sam,Gecko,sam2@example.org
"""

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),ps1 (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Ibis, Zoë",101,A1,00417,Lab 1,4.50,,90.00
"King, Pretend",102,A2,s2,Lab 1,EX,,
"Gecko, Sam",103,A3,s3,Lab 2,,3.00,
"Gecko, Sam",104,A4,s4,Lab 2,N/A,,
"Student, Test",999,,4f2a9c,Lab 1,,,
"""

MOODLE = """\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade",\
"Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 51","Zoë Ibis",zoe@example.org,Submitted,,100.00,Yes,"Monday, 1 February 2027, 4:59 PM",-,
"Participant 52","Pretend King",king@example.org,"No submission",,100.00,Yes,-,-,"two
lines"
"Participant 53","Sam Gecko",sam1@example.org,Submitted,,100.00,Yes,"Tuesday, 2 February 2027, 6:00 PM",-,
"Participant 54","Sam Gecko",sam2@example.org,Submitted,,100.00,Yes,"Monday, 1 February 2027, 9:00 AM",-,
"""

BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\t'
    '"Total [Total Pts: up to 10 Score] |90"\t"Week_1 [Total Pts: 10 Score] |91"\r\n'
    '"Ibis"\t"Zoë"\t"00417"\t"A1"\t"2027-01-05 09:00:00"\t"Yes"\t""\t"Needs Grading"\r\n'
    '"King, Jr."\t"Pretend"\t"s2"\t"A2"\t""\t"Yes"\t""\t""\r\n'
    '"Gecko"\t"Sam"\t"s3"\t"A3"\t""\t"Yes"\t""\t"Needs Grading"\r\n'
    '"Gecko"\t"Sam"\t"s4"\t"A4"\t""\t"Yes"\t""\t"Needs Grading"\r\n'
)


def write(name, content, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode(encoding))
    return name


def zip_bytes(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def download(files, name="download.zip"):
    Path(name).write_bytes(zip_bytes(files))
    return name


def blackboard(user, time, content, zone="GMT", title="Week_1"):
    stem = f"{title}_{user}_attempt_{time}"
    receipt = f"Name: A B ({user})\nAssignment: {title}\nDate Submitted: Monday 4:00:00 PM {zone}\n"
    return {f"{stem}.txt": receipt, f"{stem}_ps1.ipynb": content}


def _cell(kind, name, source, **grading):
    flags = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    metadata = {"nbgrader": flags | {"grade_id": name} | grading}
    run = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "id": name, "metadata": metadata, "source": source, **run}


def notebook(double="return 2 * x", half="return x / 2", why=None):
    """The assignment ps1: 4 and 6 marks for code and, given ``why``, 2 for a written answer."""
    test = {"grade": True, "locked": True}
    cells = [
        _cell("code", "double", f"def double(x):\n    {double}", solution=True),
        _cell("code", "test_double", "assert double(3) == 6", points=4, **test),
        _cell("code", "half", f"def half(x):\n    {half}", solution=True),
        _cell("code", "test_half", "assert half(3) == 1.5", points=6, **test),
    ]
    if why:
        cells.append(_cell("markdown", "why", why, solution=True, grade=True, points=2))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 5})


def source(why=None):
    hidden = "### BEGIN SOLUTION\n    {}\n    ### END SOLUTION".format
    write("source/ps1/ps1.ipynb", notebook(hidden("return 2 * x"), hidden("return x / 2"), why))


RIGHT, FOUR = notebook(), notebook(half="return x")


def exported(path="reports/grades.csv"):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def filed(student, unit="ps1"):
    folder = Path("submitted", student, unit)
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def mark_by_hand(student, cell, score, extra=None, comment=None):
    """Saves a mark as the formgrader does."""
    with open_gradebook(find_layout()) as gradebook:
        grade = gradebook.find_grade(cell, "ps1", "ps1", student)
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = score, extra, False
        if comment:
            gradebook.find_comment(cell, "ps1", "ps1", student).manual_comment = comment


def edit_source(old, new):
    path = Path("source/ps1/ps1.ipynb")
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def outcome(firstfit, student):
    """The student's exported score, or else the cause or the status that explains its lack."""
    firstfit("export")
    row = exported()[student]
    return row["score"] or row["cause"] or row["status"]


def feedback(student):
    page = BeautifulSoup(Path("feedback", student, "ps1/ps1.html").read_bytes(), "html.parser")
    return " ".join(page.body.get_text(" ").split())

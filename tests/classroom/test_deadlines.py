from datetime import datetime
from pathlib import Path

import pytest
from classroom import kit
from classroom.kit import FOUR, RIGHT, blackboard, download, exported
from hypothesis import given
from hypothesis import strategies as st

from firstfit.errors import CourseError
from firstfit.gradebook.deadlines import Policy
from firstfit.times import ANY_TIME, as_timestamp, read_instant, read_timestamp


@pytest.mark.parametrize(
    "text",
    [
        "2027-07-13 17:00 Europe/London",
        "2027-07-13T16:00:00Z",
        "2027-07-13T17:00+01:00",
        "2027-07-13 11:00 -0500",
        "2027-07-13 18:00 UTC+2",
        "13 July 2027 5pm europe/london",
        "July 13, 2027 9:00 AM America/Los_Angeles",
        "5pm 13 July 2027 Europe/London",
        "13/07/2027 16:00 GMT",
        "13-07-2027 21:30 +05:30",
        "Úterý, 13. července 2027, 18.00 Europe/Prague",
        "13.07.2027 18.00 +0200",
        "2027年 07月 14日(三) 00:00 Asia/Taipei",
        "Dienstag, 13. Juli 2027, 18:00 Europe/Berlin",
    ],
)
def test_one_instant_in_many_spellings(text):
    assert read_instant(text, "")[0] == datetime(2027, 7, 13, 16)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-02-01 17:00", "no time zone"),
        ("2027-02-01 5:00 PM", "no time zone"),
        ("2027-02-01 17:00 PST", "does not fix one time zone"),
        ("01/02/2027 17:00 UTC", "day or the month"),
        ("2027-02-01", "no time of day"),
        ("2027-02-01 Europe/London", "no time of day"),
        ("1/2/27 17:00 UTC", "four-digit year"),
        ("1/2/27 17:00 -0500", "four-digit year"),
        ("9999-12-31 23:59 -0500", "four-digit year"),
        ("2027-13-02 17:00 UTC", "cannot be read"),
        ("2027-03-28 01:30 Europe/London", "clocks change"),
        ("2027-10-31 01:30 Europe/London", "clocks change"),
    ],
)
def test_an_ambiguous_date_gets_a_message(text, cause):
    with pytest.raises(CourseError, match=cause):
        read_instant(text, "")


@pytest.mark.parametrize(
    ("text", "hour"),
    [
        ("2027-02-01 09:00:00.000000 UTC", 9),
        ("2027-02-01 09:00:00", 9),
        ("2027-02-01T09:00:00+01:00", 8),
        ("20270201T090000Z", 9),
        ("2027-02-01 09:00:00 -0500", 14),
        ("2027-02-01 09:00:00.000000 -03", 12),
        ("2027-02-01 09:00:00 PST", 17),
        ("Mon Feb  1 09:00:00 PST 2027", 17),
        ("Mon, 01 Feb 2027 09:00:00 +0100", 8),
        ("2027-02-01 09:00:00 America/New_York", 14),
    ],
)
def test_a_clear_timestamp_is_one_instant(text, hour):
    assert read_timestamp(text, "America/Los_Angeles") == (datetime(2027, 2, 1, hour),) * 2


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("01/02/2027 17:00", (datetime(2027, 1, 2, 17), datetime(2027, 2, 1, 17))),
        ("2027-02-01 15:00:00 IST", (datetime(2027, 2, 1, 1), datetime(2027, 2, 2, 5))),
        ("2027-02-01", (datetime(2027, 1, 31, 10), datetime(2027, 2, 2, 14))),
        ("17:00", ANY_TIME),
        ("soon", ANY_TIME),
        ("", ANY_TIME),
    ],
)
def test_an_unclear_timestamp_is_all_that_it_can_mean(text, span):
    assert read_timestamp(text, "America/Los_Angeles") == span


@given(st.datetimes(datetime(2000, 1, 2), datetime(2099, 1, 1)))
def test_a_timestamp_that_we_write_reads_back(instant):
    assert read_timestamp(as_timestamp(instant), "Asia/Tokyo") == (instant, instant)


@given(st.floats(0, 1e7), st.floats(0, 1e7), st.sampled_from(["", "hour", "day"]))
def test_later_never_costs_less(one, other, per):
    policy = Policy(10, "percent", per, grace=900)
    assert 0 <= policy.penalty(min(one, other), 12) <= policy.penalty(max(one, other), 12)


def marks(firstfit, student):
    firstfit("export")
    row = exported()[student]
    return row["raw_score"], row["late_submission_penalty"], row["score"]


def test_the_penalty_stands_apart_and_follows_the_deadline(enrolled):
    files = blackboard("s2", "2027-02-02-18-00-00", RIGHT)
    files |= blackboard("s3", "2027-02-20-12-00-00", FOUR)
    files |= blackboard("s4", "2027-02-01-17-10-00", RIGHT)
    enrolled("collect", "ps1", download(files))
    enrolled("grade", "ps1")
    assert "3 students late" in enrolled("due", "ps1", "2027-02-01 17:00 Europe/London")
    assert marks(enrolled, "s2") == ("10", "0", "10")
    enrolled("due", "--late", "10%/day", "--grace", "15m")
    assert marks(enrolled, "s2") == ("10", "2", "8")
    assert marks(enrolled, "s3") == ("4", "4", "0")
    assert marks(enrolled, "s4") == ("10", "0", "10")
    page = Path("feedback/s2/ps1/ps1.html")
    late_page = page.read_bytes()
    enrolled("due", "ps1", "+1d", "--student", "s2")
    assert marks(enrolled, "s2") == ("10", "1", "9")
    enrolled("due", "ps1", "none", "--student", "s2")
    assert marks(enrolled, "s2") == ("10", "2", "8")
    enrolled("due", "ps1", "2027-02-03", "09:00")
    assert page.read_bytes() != late_page
    assert marks(enrolled, "s2") == ("10", "0", "10")


def test_an_extension_can_come_before_the_work(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 UTC", "--late", "zero")
    assert "has until Fri 5 Feb 2027" in enrolled(
        "due", "ps1", "2027-02-05 12:00", "--student", "s2"
    )
    files = blackboard("s2", "2027-02-04-10-00-00", RIGHT)
    enrolled("collect", "ps1", download(files | blackboard("s3", "2027-02-04-10-00-00", RIGHT)))
    enrolled("grade", "ps1")
    assert (marks(enrolled, "s2"), marks(enrolled, "s3")) == (("10", "0", "10"), ("10", "10", "0"))


def test_nbgraders_own_late_plugin_still_decides_without_our_policy(enrolled):
    kit.write("nbgrader_config.py", "get_config().LateSubmissionPlugin.penalty_method = 'zero'")
    enrolled("due", "ps1", "2027-02-01 17:00 UTC")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-04-10-00-00", RIGHT)))
    enrolled("grade", "ps1")
    assert marks(enrolled, "s2") == ("10", "10", "0")


def test_a_refused_change_changes_nothing(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 UTC", "--late", "lots", status=2)
    assert "no due date" in enrolled("due")


def test_a_timestamp_edited_by_hand_stays(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 UTC", "--late", "zero")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-04-10-00-00", RIGHT)))
    kit.write("submitted/s2/ps1/timestamp.txt", "2027-02-01 12:00:00 UTC")
    enrolled("collect", "ps1", "download.zip")
    enrolled("grade", "ps1")
    enrolled("due", "--grace", "5m")
    assert marks(enrolled, "s2") == ("10", "0", "10")


def test_a_unit_with_its_own_rule_still_follows_the_course_s_grace(firstfit):
    firstfit("due", "ps1", "--late", "25%")
    printed = firstfit("due", "--late", "10%/day", "--grace", "15m")
    assert "25% of the marks available, unless within 15 minutes" in printed

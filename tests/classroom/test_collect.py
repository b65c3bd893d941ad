import stat
import zipfile
from pathlib import Path

import pytest
from classroom import kit
from classroom.kit import blackboard, download, filed
from hypothesis import given
from hypothesis import strategies as st

from firstfit.classroom import archives


def kept(student):
    return sorted(path.read_text() for path in Path("attempts", student).rglob("*.ipynb"))


def test_canvas_files_go_by_user_number_and_the_rest_is_listed(firstfit):
    firstfit("roster", kit.write("canvas.csv", kit.CANVAS))
    files = {
        "ibiszoë_101_9001_ps1.ipynb": "first",
        "ibiszoë_101_9007_ps1-1.ipynb": "second",
        "geckosam_LATE_104_9002_my_2_3_work.ipynb": "late",
        "kingpretend_102_text.html": "sorry",
        "strangerann_555_9003_ps1.ipynb": "who",
        "notes.txt": "",
        "__MACOSX/._notes.txt": "",
    }
    printed = firstfit("collect", "ps1", download(files))
    assert (filed("00417"), kept("00417")) == ({"ps1.ipynb": "second"}, ["first"])
    assert filed("s4") == {"my_2_3_work.ipynb": "late"}
    assert "Missing (1):\n  Sam Gecko (s3)" in printed
    assert "Marked late by Canvas (1):\n  Sam Gecko (s4)" in printed
    assert "Handed in no notebook (1):\n  Pretend King (s2)" in printed
    assert "Matched nobody (2)" in printed and "strangerann" in printed and "notes.txt" in printed


@pytest.mark.parametrize("layout", ["{}_file_/{}", "{}_file/{}", "{}_file_{}", "again/{}_file/{}"])
def test_moodle_never_guesses_between_namesakes(enrolled, layout):
    senders = {"Zoe\u0308 Ibis_51": "zoe", "Sam Gecko_53": "one", "Sam Gecko_54": "two"}
    files = {layout.format(f"{k}_assignsubmission", "ps1.ipynb"): v for k, v in senders.items()}
    printed = enrolled("collect", "ps1", download(files))
    assert filed("00417") == {"ps1.ipynb": "zoe"} and not filed("s3") and not filed("s4")
    assert "could be Sam Gecko (s3) or Sam Gecko (s4)" in printed
    enrolled("collect", "ps1", "download.zip", "--sheet", kit.write("sheet.csv", kit.MOODLE))
    assert (filed("s3"), filed("s4")) == ({"ps1.ipynb": "one"}, {"ps1.ipynb": "two"})


def test_a_participant_number_is_not_a_student_id(firstfit):
    firstfit("roster", kit.write("list.csv", "id,name\n51,Ada Koala\n52,Bo Jackal\n"))
    firstfit("collect", "ps1", download({"Bo Jackal_51_assignsubmission_file/ps1.ipynb": "bo"}))
    assert filed("52") and not filed("51")


def test_two_senders_with_one_students_name_wait_for_the_instructor(enrolled):
    files = {"ibiszoe_7_1_ps1.ipynb": "seven", "ibiszoe_8_2_ps1.ipynb": "eight"}
    assert "Matched nobody (2)" in enrolled("collect", "ps1", download(files))
    assert not filed("00417")
    enrolled("collect", "ps1", "download.zip", "--assign", "8=00417")
    enrolled("collect", "ps1", download({"ibiszoe_8_3_ps1.ipynb": "again"}))
    assert filed("00417") == {"ps1.ipynb": "again"}


@pytest.mark.parametrize("receipts", [True, False])
def test_blackboard_usernames_may_end_in_one_another(firstfit, receipts):
    firstfit("roster", kit.write("list.csv", "id\nlee\nsam_lee\n1_lee\nbo\n"))
    files = {}
    for user in ("lee", "sam_lee", "bo", "ann_bo"):
        files |= blackboard(user, "2027-02-01-10-00-00", user)
    files = {name: text for name, text in files.items() if receipts or name.endswith("ipynb")}
    assert "Matched nobody (1)" in firstfit("collect", "ps1", download(files))
    assert all(filed(user) == {"ps1.ipynb": user} for user in ("lee", "sam_lee", "bo"))


def test_the_latest_attempt_stays_whatever_the_order_of_downloads(enrolled):
    first, second = (blackboard("s2", f"2027-07-0{day}-10-00-00", day, "BST") for day in "12")
    comment = {"Week_1_s2_attempt_2027-07-03-10-00-00.txt": "Name: A B (s2)"}
    enrolled("collect", "ps1", download(second | first | comment), "--zone", "Europe/London")
    latest = {"ps1.ipynb": "2", "timestamp.txt": "2027-07-02 09:00:00.000000 UTC"}
    assert (filed("s2"), kept("s2")) == (latest, ["1"])
    assert "later attempt is already filed" in enrolled("collect", "ps1", download(first))
    assert filed("s2") == latest
    enrolled("collect", "ps1", "download.zip", "--replace")
    assert (filed("s2")["ps1.ipynb"], kept("s2")) == ("1", ["1", "2"])


def test_collecting_again_keeps_a_notebook_mended_by_hand(enrolled):
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-01-10-00-00", "broken")))
    kit.write("submitted/s2/ps1/ps1.ipynb", "mended")
    assert "1 unchanged" in enrolled("collect", "ps1", "download.zip")
    assert filed("s2") == {"ps1.ipynb": "mended"}


def test_receipts_in_another_zone_stop_the_collection(enrolled):
    enrolled("due", "ps1", "2027-02-01 22:00 UTC")
    files = blackboard("s2", "2027-02-01-16-00-00", "work", "EST")
    assert "--zone" in enrolled("collect", "ps1", download(files), status=2)
    assert not filed("s2")
    enrolled("collect", "ps1", "download.zip", "--zone", "America/New_York")
    assert filed("s2")["timestamp.txt"].startswith("2027-02-01 21:00")


def test_a_students_zip_is_opened_and_cannot_date_itself(enrolled):
    inner = kit.zip_bytes({"work/ps1.ipynb": "inside", "TIMESTAMP.txt": "2001-01-01"})
    enrolled("collect", "ps1", download({"ibiszoe_7_1_work.zip": inner}))
    assert filed("00417") == {"work/ps1.ipynb": "inside", "TIMESTAMP (2).txt": "2001-01-01"}


def link():
    entry = zipfile.ZipInfo("ibiszoe_7_2_link.ipynb")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "..\\out.txt", "C:/out", link()])
def test_a_path_that_escapes_or_a_link_refuses_the_whole_zip(enrolled, name):
    files = {"ibiszoe_7_1_ps1.ipynb": "fine", name: "plain.csv"}
    assert "Nothing was collected" in enrolled("collect", "ps1", download(files), status=2)
    assert not Path("submitted").exists() and not Path("../out.txt").exists()


def test_size_limits(enrolled, monkeypatch):
    download({"ibiszoe_7_1_ps1.ipynb": "x" * 900, "kingjrpretend_8_2_ps1.ipynb": "small"})
    monkeypatch.setattr(archives, "MAX_ATTEMPT_BYTES", 500)
    assert "Not filed (1)" in enrolled("collect", "ps1", "download.zip", status=1)
    assert filed("s2") and not filed("00417")
    monkeypatch.setattr(archives, "MAX_BYTES", 500)
    assert "unpacks to more than" in enrolled("collect", "ps1", "download.zip", status=2)


def test_other_files_get_their_cause(enrolled):
    assert "not a whole zip" in enrolled("collect", "ps1", "plain.csv", status=2)
    assert "not a download" in enrolled("collect", "ps1", download({"a.ipynb": ""}), status=2)


@given(st.lists(st.text("aA./:? é", min_size=1, max_size=5), min_size=1, max_size=5))
def test_every_file_of_an_attempt_gets_its_own_safe_name(tmp_path_factory, names):
    folder = tmp_path_factory.mktemp("attempt")
    download({str(n): str(n) for n in range(len(names))}, folder / "in.zip")
    with zipfile.ZipFile(folder / "in.zip") as archive:
        files = archives.unpack(archive, zip(names, archive.infolist()))
    assert len({name.casefold() for name in files}) == len(names)
    for name, content in files.items():
        path = kit.write(folder / "out" / name, content.decode())
        assert path.resolve().is_relative_to(folder / "out")


def test_work_filed_under_the_wrong_student_can_be_taken_back(enrolled):
    enrolled("collect", "ps1", download({"geckosam_7_1_ps1.ipynb": kit.RIGHT}), "--assign", "7=s3")
    enrolled("grade", "ps1")
    enrolled("collect", "ps1", "download.zip", "--assign", "7=s4")
    assert filed("s4") and not filed("s3") and kept("s3") == [kit.RIGHT]
    enrolled("export")
    assert kit.exported()["s3"]["status"] == "not handed in"


def test_usernames_from_a_blackboard_list_find_students_known_by_number(firstfit):
    firstfit("roster", kit.write("list.csv", "id,name\nA3,Sam Gecko\nA4,Sam Gecko\n"))
    firstfit("roster", kit.write("gc.xls", kit.BLACKBOARD))
    firstfit("collect", "ps1", download({"Week_1_s4_attempt_2027-02-01-10-00-00_ps1.ipynb": "4"}))
    assert filed("A4") == {"ps1.ipynb": "4"} and not filed("A3")


def test_a_stranger_is_not_taken_for_a_namesake_on_the_roster(firstfit):
    firstfit("roster", kit.write("list.csv", "id,name\nab1,A B\ncd2,C D\n"))
    files = blackboard("ab9", "2027-02-01-10-00-00", "x") | blackboard(
        "cd2", "2027-02-01-10-00-00", "y"
    )
    assert "Matched nobody (1)" in firstfit("collect", "ps1", download(files))
    firstfit("roster", kit.write("list.csv", "id,name,email\ns3,Sam Gecko,sam1@example.org\n"))
    download({"Sam Gecko_54_assignsubmission_file/ps1.ipynb": "the other Sam"})
    firstfit("collect", "ps1", "download.zip", "--sheet", kit.write("sheet.csv", kit.MOODLE))
    assert not filed("ab1") and not filed("s3")


def test_names_in_utf_8_are_read_when_the_zip_does_not_say_so(enrolled):
    content = kit.zip_bytes({"Zo## Ibis_51_assignsubmission_file/ps1.ipynb": "work"})
    Path("download.zip").write_bytes(content.replace(b"Zo##", "Zoë".encode()))
    enrolled("collect", "ps1", "download.zip")
    assert filed("00417") == {"ps1.ipynb": "work"}


def test_the_download_of_another_unit_is_refused(enrolled):
    kit.write("source/ps2/ps2.ipynb", kit.RIGHT)
    download({"ibiszoe_7_1_ps2.ipynb": "", "kingjrpretend_8_2_ps2.ipynb": ""})
    assert "holds ps2, not ps1" in enrolled("collect", "ps1", "download.zip", status=2)
    assert not Path("submitted").exists()

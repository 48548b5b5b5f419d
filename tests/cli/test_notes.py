from inglenook.cli.storage import open_campaigns
from tests.playing import Evening


def test_notes_come_in_from_a_folder_and_go_out_as_a_zip(run, result, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = Evening("epos", open_campaigns(tmp_path / "data", None)).table.id
    (tmp_path / "Bell").mkdir()
    (tmp_path / "Bell/Vey.md").write_text("Tall.")
    (tmp_path / "Bell/Rules.pdf").write_text("")

    status, out, err = run("import-notes", table, "Bell", "--data", "data")
    assert (status, out) == (0, "1 new page came in. 1 file needs a look.\n")
    assert "Bell/Rules.pdf" in err

    result("export-notes", table, "notes.zip", "--data", "data")
    assert result("import-notes", table, "notes.zip", "--data", "data", "--json")["unchanged"] == 1
    assert "is there already" in run("export-notes", table, "notes.zip", "--data", "data")[2]

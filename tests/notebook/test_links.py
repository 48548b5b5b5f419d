def test_a_link_to_an_unknown_page_reads_as_if_there_were_no_such_page(gm, ann):
    inn = gm.writes("The inn", text="[[Villains/Vey#Plans|A sailor]] drinks with [[Bram]].")
    gm.shares(inn)
    before = ann.opens(inn)
    gm.writes("Vey", folder="Villains", text="He haunts [[The inn]].")
    gm.writes("Bram")
    ann.writes("Vey", folder="Villains", party=True)

    assert ann.opens(inn) == before
    assert (before.text, before.links) == ("A sailor drinks with Bram.", {})


def test_a_true_title_never_reaches_one_who_knows_another_name(gm, ann):
    vey = gm.writes("Captain Vey", other_name="A tall stranger", aliases=["Eelking"], folder="Foes")
    inn = gm.writes("Inn", text="[[Captain Vey]], [[Eelking]], [[Captain Vey|Vey]], [[Eelking|he]]")
    gm.shares(vey)
    gm.shares(inn)
    gm.edits(vey, "title", "Lord Orrow")
    guess = ann.writes("Guesses", text="[[Lord Orrow]] [[Captain Vey]] [[A tall stranger]]")

    assert ann.opens(inn).text == "[[A tall stranger]], " * 3 + "[[A tall stranger|he]]"
    assert ann.opens(guess).links == {"A tall stranger": vey}
    assert [each.title for each in ann.opens(vey).mentioned_in] == ["Guesses", "Inn"]
    given = str([ann.opens(vey), ann.story, ann.reader.contents(), ann.reader.suggestions("")])
    assert [word for word in ("Vey", "Orrow", "Eelking", "Foes") if word in given] == []
    assert (ann.finds("vey"), ann.finds("eelking")) == (["Guesses"], [])
    assert ann.finds("stranger") == ["A tall stranger", "Guesses", "Inn"]


def test_links_follow_a_renaming_and_a_move_and_keep_their_words(gm, ann):
    odile = gm.writes("The ferrywoman", folder="Folk")
    lake = gm.writes("Lake", text="[[The ferrywoman]] rows.", secret="[[Folk/The ferrywoman|She]]")
    gm.shares(odile)
    diary = ann.writes("Diary", text="I like [[The ferrywoman]].")
    gm.edits(odile, "folder", "Dead")
    gm.edits(odile, "title", "Odile #2")
    gm.writes("The ferrywoman")

    assert gm.opens(lake).text == "[[Odile 2|The ferrywoman]] rows."
    assert gm.opens(lake).links == {"Odile 2": odile}
    assert ann.opens(diary).links == {"The ferrywoman": odile}


def test_of_two_pages_with_one_title_the_nearer_is_meant(gm):
    north, south = (gm.writes("Inn", folder=each) for each in ("North", "South"))
    road = gm.writes(
        "Road", folder="South", text="[[inn]] or [far](../North/Inn.md) or [[Nowhere]]"
    )

    assert gm.opens(road).links == {"inn": south, "../North/Inn": north}
    assert [each.link for each in gm.reader.suggestions("in").pages] == ["[[Inn]]", "[[South/Inn]]"]


def test_a_mention_in_a_secret_part_is_the_gms_alone(gm, ann):
    bell, odile = gm.writes("Bell"), gm.writes("Odile", secret="She fears the [[Bell]].")
    for page in (bell, odile):
        gm.shares(page)

    assert [each.title for each in gm.opens(bell).mentioned_in] == ["Odile"]
    assert (ann.opens(bell).mentioned_in, ann.opens(bell).mentions) == ([], 0)


def test_the_gm_sees_what_players_would_get_and_writes_to_them_in_their_names(gm):
    vey = gm.writes("Vey", other_name="A sailor", text="[[Vey]] seeks [[Bell|it]].", secret="Dead")
    gm.writes("Bell")
    preview = gm.reader.preview(vey)
    gm.shares(vey)

    assert (preview.title, preview.text) == ("A sailor", "[[A sailor]] seeks it.")
    assert preview.secret is None
    assert [each.link for each in gm.reader.suggestions("", within="party").pages] == [
        "[[A sailor]]"
    ]

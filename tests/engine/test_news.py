"""Lines say whom they concern."""


def news(entry):
    return [(line["news"], line["about"]) for line in entry["lines"]]


def test_whispers_requests_and_arrivals_say_whom_they_concern(evening):
    gm, brand = evening.gm, evening.plays("Brand")
    (wolf,) = evening.adds_foes("Wolf", hidden=True)

    assert news(gm.sends("say", text="Psst", to=brand.seat.id)) == [("whisper", [brand.id])]
    assert news(brand.sends("chat", text="/gm Psst")) == [("whisper", [brand.id])]
    assert news(gm.sends("say", text="To myself", audience="gm")) == [("", [])]
    assert news(gm.sends("reveal", character=wolf)) == [("arrival", [wolf])]
    asked = gm.sends("ask", skill="Notice")
    assert news(asked)[0] == ("request", [brand.id])
    assert asked["lines"][0]["topic"] == brand.view["requests"][0]["id"]

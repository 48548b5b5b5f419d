import re

from tests.playing import Evening
from tests.web.visiting import visit


def test_a_browser_keeps_scripts_and_styles_until_the_next_release():
    client = visit(Evening("epos"))
    styles, *scripts = re.findall(r'"(static/edition-[^"]+)"', client.get("/join").text)
    answers = [client.get(f"/{each}").raise_for_status() for each in (styles, scripts[0])]
    of_another_release = client.get("/static/edition-0/styles.css")

    assert [each.headers["content-type"].split(";")[0] for each in answers] == [
        "text/css",
        "text/javascript",
    ]
    assert all("immutable" in each.headers["cache-control"] for each in answers)
    assert of_another_release.headers["cache-control"] == "no-store"
    assert client.get("/static/edition-0/js/missing.js").status_code == 404

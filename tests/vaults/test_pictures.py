from tests.photos import painted
from tests.vaults.bringing import Desk


def test_a_vaults_pictures_are_ready_to_show_and_secret_until_then(desk):
    files = {"Lair.md": "![[traitor.png]]", "Plot.md": "![[traitor.png]]"}
    report = desk.brings(files | {"traitor.png": painted("red")})
    [(id, picture)] = desk.gm.view["stage"]["pictures"].items()
    address = f"pictures/{picture['image']}"
    assert picture["found_in"] == "Lair"
    assert desk.gets(address, desk.ann).status_code == 404

    shown = desk.gm.sends("show_picture", picture=id)
    assert desk.gets(address, desk.ann).status_code == 200
    seen = str(desk.ann.view) + desk.gets("story", desk.ann).raise_for_status().text
    assert [word for word in ("Lair", "traitor", f'"{id}"') if word in seen] == []

    for step in (shown, report):
        desk.gm.undoes(step)
    assert desk.gm.view["stage"]["pictures"] == {}


def test_a_picture_is_put_into_either_part_of_a_page_and_survives_an_export(desk):
    desk.gm.sends("add_page", title="Lake", text="Deep.")
    desk.shares("Lake")
    address = f"pictures?page={desk.page('Lake')['id']}&part="
    told, secret = (
        desk.client.posts(desk.gm, address + part, painted(colour)).json()["image"]
        for part, colour in [("text", "blue"), ("secret", "red")]
    )

    assert desk.page("Lake", desk.ann)["text"] == f"Deep.\n\n![[{told}.webp]]"
    fetched = [desk.gets(f"pictures/{image}", desk.ann).status_code for image in (told, secret)]
    assert fetched == [200, 404]
    (other := Desk()).brings(desk.saves())
    assert [*other.page("Lake")["pictures"].values()] == [told, secret]


def test_front_matter_gives_a_face_or_a_portrait_and_an_export_keeps_it(desk):
    faces = {"A": "Rogue-7", "B": "beast", "C": '"[[c.png]]"', "D": "[[c.png]]", "E": "scarred"}
    files = {f"NPCs/{name}.md": f"---\nface: {face}\n---" for name, face in faces.items()}
    assert desk.brings(files | {"art/c.png": painted("red")})["left_out"] == []
    a, b, c, d, e = desk.pages()
    assert (a["face"], a["secret"], b["face"][:6]) == ("rogue-7", "", "beast-")
    assert c["picture"] == d["picture"] is not None
    assert "face: scarred" in e["secret"]

    (other := Desk()).brings(desk.saves())
    here, there = ([(it["face"], it["picture"]) for it in at.pages()] for at in (desk, other))
    assert here == there


def test_a_face_follows_its_file_but_one_that_was_chosen_at_the_table_is_kept(desk):
    def brings(face, text=""):
        report = desk.brings({"NPCs/Vey.md": f"---\nface: {face}\n---\n{text}"})
        return report["updated"], report["kept"], desk.page("Vey")["face"]

    brings("")
    assert brings("rogue-1") == (1, 0, "rogue-1")
    assert brings("rogue-2") == (1, 0, "rogue-2")
    desk.edits("Vey", "face", "beast-3")
    assert brings("rogue-2", "Tall.") == (1, 0, "beast-3")
    assert brings("rogue-4", "Tall.") == (0, 1, "beast-3")

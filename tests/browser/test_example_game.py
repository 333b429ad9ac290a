"""The example game, added as its guide says, is built and plays in an embed."""

from playwright.sync_api import expect

from game.tools.files import read_folder
from tests.helpers.checkout import GORILA, add_example_game, succeed, warm_copy
from tests.helpers.faulty_server import faulty_server
from tests.helpers.pages import ready

EMBEDDING = b"""<!doctype html><link rel="icon" href="data:,"><script src="embed.js"></script>
<gorila-game game="pig" lang="de" pace="0" players="person:Ana, person:Leo"></gorila-game>"""


def test_the_example_game_plays_to_its_end_in_an_embed(page, own_urls, tmp_path):
    project = add_example_game(warm_copy(tmp_path))
    succeed([*GORILA, "build", "--out", "site"], project)
    files = read_folder(project / "site") | {"embedding.html": EMBEDDING}
    with faulty_server(files, own_urls, "/") as server:
        page.goto(server.url + "embedding.html")
        frame = page.wait_for_selector("gorila-game iframe").content_frame()
        ready(frame)
        expect(frame.locator(".pig .on")).to_have_css("outline-style", "solid")
        frame.get_by_role("button", name="Würfeln").click()
        frame.evaluate("""() => {
            while (!document.querySelector("[data-place]")) {
                for (const action of ["roll", "bank"]) {
                    document.querySelector(`[data-action=${action}]`).click();
                }
            }
        }""")
        expect(frame.locator("[data-place]")).to_have_count(2)

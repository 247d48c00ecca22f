"""One whole hand in a real browser. It isn't marked slow, so that every run of the tests plays it."""


def test_a_hand_from_the_home_page_to_its_summary(visitor):
    page = visitor.page
    page.goto("/")
    visitor.click("#solo .primary")
    assert visitor.arrive() == "pass"
    visitor.play_until("summary")

    state = visitor.state
    hand = visitor.api.get(f"/api/games/{state['id']}/hands/1")
    assert (len(hand["plays"]), state["sheet"]) == (52, [hand["scores"]])
    totals = page.locator("dialog.summary .standings td:last-child").all_inner_texts()
    assert list(map(int, totals)) == sorted(hand["scores"])

    visitor.do("summary")
    assert (visitor.next_thing(), visitor.hand()) == ("pass", state["view"]["hand"])

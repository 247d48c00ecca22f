"""How much a first visit downloads."""

from tools.harness.visitor import Visitor


def cold_bytes(visitor: Visitor) -> int:
    """All that crosses the wire, headers included, for the home page and then a table."""
    sizes: list[int] = []
    visitor.devtools.send("Network.enable")
    visitor.devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    visitor.page.goto("/", wait_until="networkidle")
    visitor.page.locator("#solo .primary").tap()
    visitor.arrive()
    visitor.page.wait_for_load_state("networkidle")
    return sum(sizes)

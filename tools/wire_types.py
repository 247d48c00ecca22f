"""The page's types for all that the server answers, made from its OpenAPI spec. `scripts/types` runs this."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.harness.server import Server

TYPES = Path("src/hearts/web/static/js/lib/types.d.ts")
BANNER = "// Made by scripts/types from the server's OpenAPI spec. Change the Python, and run that again."


def for_generator(node: dict[str, Any]) -> dict[str, Any]:
    """The generator reads an older JSON Schema, and would name a type for the title of every field."""
    if isinstance(node.get("title"), str):
        del node["title"]
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")
    elif node.get("type") == "array":
        # It would spell out a tuple for each length that is allowed.
        node = {name: value for name, value in node.items() if name not in ("minItems", "maxItems")}
    if node.get("type") == "object" and "properties" in node:
        # An answer has every field, even those with a default.
        node["required"] = list(node["properties"])
    return {"$ref": node["$ref"]} if "$ref" in node else node


def answers(spec: dict[str, Any]) -> dict[str, Any]:
    """One schema that stands for any answer, so that request bodies are left out."""
    responses = [operation["responses"] for path in spec["paths"].values() for operation in path.values()]
    names = sorted(set(re.findall(r"#/components/schemas/[\w-]+", json.dumps(responses))))
    schemas = {name: schema | {"title": name} for name, schema in spec["components"]["schemas"].items()}
    return {
        "title": "Answer",
        "anyOf": [{"$ref": name} for name in names],
        "components": {"schemas": schemas},
    }


def run(program: str, *arguments: str, text: str) -> str:
    command = [f"node_modules/.bin/{program}", *arguments]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if they differ")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        spec = server.player().http.get("/openapi.json").json(object_hook=for_generator)
    flags = ["--bannerComment", BANNER, "--additionalProperties=false", "--no-format"]
    types = run(
        "biome",
        "format",
        f"--stdin-file-path={TYPES}",
        text=run("json2ts", *flags, text=json.dumps(answers(spec))),
    )
    if not options.check:
        TYPES.write_text(types, encoding="utf-8")
    elif TYPES.read_text(encoding="utf-8") != types:
        sys.exit(f"{TYPES} is out of date. Run scripts/types.")


if __name__ == "__main__":
    main()

"""A bundle does what its modules would."""

import subprocess

import pytest

from hearts.web import bundles
from tests.page.test_modules import NODE


@pytest.mark.parametrize(
    ("code", "sent"),
    [
        ('a = "src/* x"; run(); b = "y */"', 'a="src/* x";run();b="y */"'),
        ("a = `${b ? `/* c */` : { d: `\n// e` }.d} /* f */`", "a=`${b ? `/* c */`:{d:`\n// e`}.d} /* f */`"),
        (
            "if (a) /[/* ]/.test(b); c = d / 2 + /[ */]/.source",
            "if(a)/[/* ]/.test(b);c=d / 2 + /[ */]/.source",
        ),
        ("a = 'é♥ // b, { c }'", "a='é♥ // b, { c }'"),
        ("a = `  ${b}  \\n\n  ${c}\n  ` + '  '", "a=`  ${b}  \\n\n  ${c}\n  ` + '  '"),
        ("a = b + +c - -d", "a=b + +c - -d"),
        ("typeof/* a */b; `${c/* d */}`", "typeof b;`${c}`"),
    ],
)
def test_only_comments_and_spare_spaces_are_taken_out_of_a_script(tmp_path, code, sent):
    (tmp_path / "a.js").write_text(f"/** ♠\n*/{code}; // z\n", "utf-8")
    assert f"{{{sent};return{{}}}}" in bundles.script(tmp_path, "a.js")


def test_only_comments_are_taken_out_of_a_stylesheet(tmp_path):
    rule = 'a::after { content: "/* b */"; background: url(c/*d*/e); & > i { top: calc(1px + -.5em) } }'
    (file := tmp_path / "a.css").write_text(f"/* z */{rule}")
    assert bundles.stylesheet([file]) == rule


MODULES = {
    "lib/log.js": 'export const log = [], note = (word) => log.push(word);\nnote("log");',
    "lib/effect.js": 'import { note } from "./log.js";\nnote("effect");',
    "lib/kinds.js": "export class Kind {}\nexport async function later() {}\nexport function* each() {}",
    "page/lazy.js": """import {\n  note,\n} from "../lib/log.js";
        export { Kind, each, later } from "../lib/kinds.js";
        await note("lazy");""",
    "page/main.js": """import "../lib/effect.js";
        import { log } from "../lib/log.js";
        const lazy = await import("./lazy.js");
        console.log(log.join(), Object.keys(lazy).join());""",
}


def test_modules_run_once_and_in_order_and_a_lazy_one_shares_them(tmp_path):
    source, sent = tmp_path / "source", tmp_path / "sent"
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name, code in MODULES.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(code)
    sent.mkdir()
    (sent / "main.js").write_text(main := bundles.script(source, "page/main.js"))
    (sent / "lazy.js").write_text(lazy := bundles.script(source, "page/lazy.js", beside="page/main.js"))
    assert ('"./lazy.js?beside=page/main.js"' in main, "log.push" in lazy) == (True, False)
    for entry in (source / "page/main.js", sent / "main.js"):
        assert subprocess.check_output([NODE, entry], text=True) == "log,effect,lazy Kind,each,later\n"

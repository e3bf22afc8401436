"""Every rule in docs/rules has a test that is marked with its id, and every mark names a rule."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def documented_rules():
    pages = (page.read_text(encoding="utf-8") for page in (ROOT / "docs" / "rules").glob("*.md"))
    return {rule for page in pages for rule in re.findall(r"^\*\*([A-Z]\d+)\*\* ", page, re.MULTILINE)}


def marked_rules():
    """Read from the source, so that it holds however few tests are run."""
    return {
        ast.literal_eval(argument)
        for file in (ROOT / "tests").rglob("test_*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "rule"
        if ast.unparse(node.func) == "pytest.mark.rule"
        for argument in node.args
    }


def test_the_rules_in_the_docs_are_the_rules_that_are_tested():
    documented, marked = documented_rules(), marked_rules()
    assert documented, "docs/rules has no rules"
    assert sorted(documented - marked) == [], "these rules have no marked test"
    assert sorted(marked - documented) == [], "these marks name no rule"

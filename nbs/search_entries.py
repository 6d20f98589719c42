"""Give each parameter, attribute and method in the reference a search result of its own.

Quarto runs this after it renders the site. Its own index has one entry to a section, and its search prefers short
entries, so a parameter's row in a long table would come after every passing mention of the name.
"""

import html
import json
import os
import re
from pathlib import Path

ANCHORED_ROW = re.compile(r'<a id="(\w+)\.([\w-]+)"></a>(.*?)</(?:tr|li)>', re.DOTALL)


def entry(owner: str, name: str, row: str) -> dict[str, str]:
    address = f"reference.html#{owner}.{name}"
    text = html.unescape(re.sub(r"<[^>]+>", "", row.replace("</td>", " ·")))
    return {
        "objectID": address,
        "href": address,
        "title": "Reference",
        "section": f"{name.replace('-', ', ')} ({owner})",
        "text": " ".join(text.split()).rstrip(" ·"),
    }


def add_entries(reference: Path) -> None:
    rows = ANCHORED_ROW.findall(reference.read_text("utf-8"))
    assert rows, f"{reference} has no anchored rows"
    index = reference.with_name("search.json")
    entries = [*json.loads(index.read_text("utf-8")), *(entry(*row) for row in rows)]
    index.write_text(json.dumps(list({each["objectID"]: each for each in entries}.values())), "utf-8")


for rendered in map(Path, os.environ["QUARTO_PROJECT_OUTPUT_FILES"].splitlines()):
    if rendered.name == "reference.html":
        add_entries(rendered)

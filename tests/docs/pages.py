"""The manual's pages, and the examples in them."""
import re

from program import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


def page_name(page):
    return page.stem

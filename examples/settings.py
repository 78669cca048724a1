"""Print the settings reference: python examples/settings.py > docs/settings.md"""

from itertools import groupby

from puzzlebook import limits
from puzzlebook.spec.settings import SETTINGS

print("""# Settings

Each setting is an option (`--per-page 4`), a key in a book file (`per_page = 4`) and a keyword of
the library's `Spec`. Later layers win: defaults, template, book file, section, options. Values
ignore letter case, and `color` and `center` are understood. A switch is undone with `--no-`, and
most other settings with `none` or `auto`. Those marked § can also be set in a section.

This page is written by `python examples/settings.py > docs/settings.md`.""")

for topic, settings in groupby(SETTINGS.items(), lambda item: item[1].topic):
    print(f"\n## {topic}\n\n| Setting | Default | Meaning |\n|---|---|---|")
    for name, setting in settings:
        default = (
            {True: "on", False: "off"}[setting.default]
            if setting.kind.form == "switch"
            else setting.default
        )
        print(f"| `{name}`{' §' * setting.in_sections} | {default or ''} | {setting.help} |")

print(f"""
## Limits

| What | Limit |
|---|---|
| Mazes in a book | {limits.MOST_MAZES:,} |
| Columns, rows or rings | 2 to {limits.LONGEST_SIDE:,} |
| Cells in a maze | {limits.MOST_CELLS:,} |
| Cells in a book | {limits.MOST_CELLS_IN_A_BOOK:,} |
| Corridor, in the key too | at least {limits.NARROWEST_CORRIDOR_MM} mm |
| A side of the page | {limits.PAGE_SIDE_MM[0]} to {limits.PAGE_SIDE_MM[1]:,} mm |
| A title, an author or a label | {limits.LONGEST_LINE} characters |
| The labels `start` and `finish` | {limits.LONGEST_MARKER_WORD} characters |
| A blurb or an imprint | {limits.LONGEST_PARAGRAPHS:,} characters |
| A word to shape | {limits.LONGEST_SHAPE_TEXT} characters |
| A word or phrase to spell | {limits.LONGEST_SPELLING} characters |
| An exported PNG | {limits.MOST_PNG_PIXELS // 10**6} megapixels |
| A file that you bring | 64 MiB; a picture, 120 megapixels |

## Exit status

0: done. 1: `check` found faults, or the system failed (disk, permissions, memory). 2: the request
was wrong, and nothing was written. Messages and progress go to standard error.""")

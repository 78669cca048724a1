"""The names that users choose among, with a few words on each. Nothing heavy is imported here."""

GRIDS = {
    "square": "the classic",
    "hex": "a honeycomb",
    "triangle": "triangles in zigzag rows",
    "circle": "rings of true arcs",
    "octagon": "octagons with small squares between them",
    "organic": "irregular cells, like cobblestones",
    "weave": "passages cross over and under",
}
LEVELS = {
    "beginner": "ages 3 to 5: real choices, and only short wrong turns",
    "easy": "ages 6 to 8",
    "medium": "ages 9 to 12",
    "hard": "teens: deep wrong turns all along the route, from either end",
    "expert": "adults: as hard, and the route winds through nearly half of the maze",
}
LEVEL_NAMES = list(LEVELS)
DIFFICULTIES = LEVELS | {"classic": "unsteered Kruskal, which varies from maze to maze"}
STYLES = {
    "line": "crisp walls",
    "rounded": "bold walls with soft corners",
    "pipe": "outlined corridors with curved bends",
    "sketch": "a hand-drawn wobble",
}
ENDS = {
    "auto": "two openings far apart in the outer wall",
    "corners": "from the top left to the bottom right",
    "centre": "from the outside to the middle",
    "none": "closed and unmarked, with no key",
}
ANSWERS = {
    "end": "after all the mazes",
    "following": "after each page",
    "separate": "in a file of its own, NAME-answers.pdf",
    "none": "no key",
}
# Each typeface's font for headings, and its font for text.
TYPEFACES = {
    "friendly": ("Nunito-ExtraBold", "Nunito-Medium"),
    "playful": ("PlaypenSans-ExtraBold", "Nunito-Medium"),
    "school": ("Andika-Bold", "Andika-Regular"),
    "classic": ("EBGaramond-SemiBold", "EBGaramond-Regular"),
    "clear": ("NotoSans-Bold", "NotoSans-Regular"),
}
HEADINGS = ("plain", "ruled", "centred", "banner", "badge", "tab")
FRAMES = ("none", "line", "rounded", "double", "dotted")
PAGES = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "half-letter": "5.5x8.5in",
}
PER_PAGE = (1, 2, 4, 6, 9, 12)

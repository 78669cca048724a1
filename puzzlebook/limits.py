"""The stated limits. Each is well above real use, and what exceeds one is refused at once."""

MOST_MAZES = 10_000
LONGEST_SIDE = 1_000  # columns, rows or rings
MOST_CELLS = 1_000_000  # in one maze
MOST_CELLS_IN_A_BOOK = 12_000_000
NARROWEST_CORRIDOR_MM = 1.5
PAGE_SIDE_MM = (50, 5_000)
LONGEST_LINE = 200  # characters in a title, a name or a label
LONGEST_PARAGRAPHS = 2_000
LONGEST_MARKER_WORD = 20
LONGEST_SHAPE_TEXT = 40
LONGEST_SPELLING = 60
MOST_NUMBERS = 20  # along the route of a counting maze
MOST_PNG_PIXELS = 200_000_000

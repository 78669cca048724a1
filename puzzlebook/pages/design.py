"""A spec's type, colours and words, and the looks that follow from them."""

from contextlib import suppress
from functools import cached_property

from puzzlebook.colours import BLACK, Colour, greyed, lightness, shaded, tinted
from puzzlebook.errors import RequestError
from puzzlebook.figures.look import Look
from puzzlebook.language import Words
from puzzlebook.lettering.fonts import Fonts, users_font, with_fallbacks
from puzzlebook.lettering.pen import Pen
from puzzlebook.pages.marker_art import marker
from puzzlebook.pages.sheet import Sheet
from puzzlebook.spec.settings import Settings
from puzzlebook.vocabulary import TYPEFACES

RED: Colour = (0.82, 0.05, 0.1)  # dark enough to stay bold on a black-and-white printer
GREEN: Colour = (0.0, 0.48, 0.22)
BLUE: Colour = (0.1, 0.25, 0.62)
QUIET: Colour = (0.3,)
KEY_WALLS = 0.58  # their strength beside a puzzle's
SMALLEST_TYPE, THINNEST_LINE = 7.0, 0.5


class Design:
    def __init__(self, settings: Settings, sheet: Sheet, in_colour: bool = False) -> None:
        self.settings = settings
        self.words = Words(settings.lang, settings.labels)
        default_ink = "black" if sheet.printer.binds else "colour"
        self.in_colour = in_colour or (settings.ink or default_ink) == "colour"
        self.thinnest = max(THINNEST_LINE, sheet.printer.thinnest_line)
        # A mid grey would print as a weak screen of dots, so without colour the accent is darkened.
        accent = settings.accent_colour
        self.accent = accent if self.in_colour else shaded(greyed(accent), 0.5)

        users = users_font(settings.font) if settings.font else None
        display, text = TYPEFACES[settings.typeface]
        # Always one face, so that a word's maze does not depend on the book's design.
        self.shape_fonts: Fonts = with_fallbacks(TYPEFACES["friendly"][0], True, users)
        side = min(sheet.trim)
        size = settings.text_size * (side / 612 if side > 612 else max(0.85, min(side / 520, 1)))
        smallest = max(SMALLEST_TYPE, sheet.printer.smallest_type)
        self.text = Pen(with_fallbacks(text, False, users), size, BLACK, smallest).sized(size)
        self.bold = self.text._replace(
            fonts=with_fallbacks(display, True, users), colour=self.accent
        )
        self.small = self.text.sized(size * 0.75, QUIET)
        self.unit = self.text.size

    @cached_property
    def seed_line(self) -> str:
        """Empty if no font has the seed's characters: any word may be a seed."""
        line = self.words("seed", seed=self.settings.seed)
        with suppress(RequestError):
            return line if self.text.width(line) else ""
        return ""

    def inked(self, colour: Colour) -> Colour:
        return colour if self.in_colour else greyed(colour)

    def tint(self, strength: float) -> Colour:
        """The accent, thinned, but never below the tenth of full ink that presses can hold."""
        return tinted(self.accent, min(1, max(strength, 0.105 / (1 - lightness(self.accent)))))

    def line(self, width: float) -> float:
        return max(width * self.unit / 11, self.thinnest)

    @cached_property
    def _looks(self) -> list[Look]:
        settings = self.settings
        route = self.inked(settings.route_colour or (RED if self.in_colour else BLACK))
        colours = (GREEN, BLUE) if self.in_colour else (BLACK, BLACK)
        looks = []
        for choice in settings.markers:
            pictures = (None, None) if isinstance(choice, str) else choice
            start, finish = (
                marker(colour, self.words(label), art, self.in_colour)
                for colour, label, art in zip(colours, ("start", "finish"), pictures, strict=True)
            )
            look = Look(
                style=settings.style,
                wall=self.inked(settings.wall_colour or BLACK),
                route=route,
                markers=(start, finish),
                pen=self.bold.sized(self.unit * 0.85),
                thinnest=self.thinnest,
                arrows=choice != "none",
                wall_weight=settings.wall_weight,
                shade=self.tint(0),
            )
            looks.append(look)
        return looks

    def look(self, turn: int = 0) -> Look:
        return self._looks[turn % len(self._looks)]

    @cached_property
    def key_look(self) -> Look:
        look = self.look()
        wall = tinted(look.wall, KEY_WALLS) if lightness(look.wall) < 0.3 else look.wall
        return look._replace(wall=wall, wall_weight=None, is_key=True)

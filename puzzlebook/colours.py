"""Colours: one number from 0 to 1 for a true grey, or three for red, green and blue."""

Colour = tuple[float, ...]
BLACK: Colour = (0.0,)
WHITE: Colour = (1.0,)


def from_rgb(red: int, green: int, blue: int) -> Colour:
    return (red / 255,) if red == green == blue else (red / 255, green / 255, blue / 255)


def as_rgb(colour: Colour) -> Colour:
    return colour * 3 if len(colour) == 1 else colour


def lightness(colour: Colour) -> float:
    red, green, blue = as_rgb(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def greyed(colour: Colour) -> Colour:
    return (lightness(colour),)


def tinted(colour: Colour, strength: float) -> Colour:
    """The colour thinned with white. It is mixed here because printers refuse transparency."""
    return tuple(1 - (1 - part) * strength for part in colour)


def shaded(colour: Colour, strength: float) -> Colour:
    """The colour dimmed towards black."""
    return tuple(part * strength for part in colour)

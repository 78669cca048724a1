"""A user's picture in; the silhouette of whatever differs from its background out."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from puzzlebook.errors import RequestError
from puzzlebook.pictures import open_picture
from puzzlebook.shapes.bitmaps import Bitmap, bounds, filled, grown, pieces, shrunk, solid, trimmed
from puzzlebook.sources import Source

Colours = NDArray[np.int32]  # the last axis is red, green, blue

SIDE = 500
_READING_SIDE = 2000  # leaves detail in a small subject, and contrast in a fine line
_SURVEY_SIDE = 240  # the background is judged on a copy this small

# Differences of colour, in the channel that differs most, out of 255.
_FAINTEST = 10
_PLAIN = 28
_DEEPEST_SHADE = 90

_LINE_WEIGHT = 0.08  # a stroke's width over its extent: pens stay below, letters above
_PEN_GAP = SIDE // 50


def subject(source: Source) -> Bitmap:
    """The subject, top row first, trimmed, and about `SIDE` pixels along its longer side."""
    ink = _ink(open_picture(source, "shape", _READING_SIDE))
    if not ink.any():
        raise RequestError(
            "shape",
            f"'{source.name}' is blank",
            "Use a picture whose subject stands out from a plain background.",
        )
    return trimmed(_with_insides(_scaled(trimmed(ink))))


def _ink(picture: Image.Image) -> Bitmap:
    """The pixels that are not background."""
    alpha = np.asarray(picture.getchannel("A"))
    opaque: Bitmap = alpha > alpha.max() // 3
    picture = picture.convert("RGB")
    ink = _without_dust(_unlike_background(picture) if opaque.mean() > 0.995 else opaque)
    if page := _page(picture, ink):
        drawing = _without_dust(_unlike_background(page))
        if drawing.any():
            return drawing
    return ink


def _page(picture: Image.Image, ink: Bitmap) -> Image.Image | None:
    """The inside of a sheet of paper, if that is what stood out from a table or a frame."""
    if ink.mean() < 0.4:
        return None
    sheet = filled(ink)
    rows, columns = bounds(sheet)
    inset = min(sheet[rows, columns].shape) // 16  # room for a tilt or rounded corners
    top, bottom = rows.start + inset, rows.stop - inset
    left, right = columns.start + inset, columns.stop - inset
    if not sheet[top:bottom, left:right].all():
        return None
    page = picture.crop((left, top, right, bottom))
    colour = _median(_border(np.asarray(page)))
    is_paper = colour.min() > 128 and np.ptp(colour) < 2 * _PLAIN
    return page if is_paper else None


def _unlike_background(picture: Image.Image) -> Bitmap:
    survey = picture.reduce(-(-max(picture.size) // _SURVEY_SIDE))
    colours = np.asarray(survey, np.int32)
    areas = _even_areas(colours)
    bare = _with_enclosed(_bare_background(colours, areas), colours, areas)
    background = _enlarged(_spread(colours, bare), picture.size)
    bare_pixels = np.asarray(Image.fromarray(bare).resize(picture.size))

    difference = _difference(picture, background)
    if np.median(difference[bare_pixels][::7]) > 2:  # a camera's grain
        difference = _difference(picture.filter(ImageFilter.BoxBlur(1)), background)
    noise = int(np.median(difference[bare_pixels][::7]))
    threshold = max(5 * noise, _least_contrast(difference))

    # Squared paper and chequerboards cross the border again and again, and faintly.
    rim = _border(difference)
    pattern = int(np.percentile(rim, 99)) + _FAINTEST
    if np.count_nonzero(np.diff(rim > threshold)) > 40 and pattern < _DEEPEST_SHADE:
        threshold = pattern
    return difference > threshold


def _least_contrast(differences: NDArray[Any]) -> int:
    """What counts as different: less in a picture that is faint all over."""
    return max(_FAINTEST, min(_PLAIN, int(differences.max()) // 2))


def _enlarged(colours: Colours, size: tuple[int, int]) -> Image.Image:
    return Image.fromarray(colours.astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)


def _difference(picture: Image.Image, other: Image.Image) -> NDArray[np.uint8]:
    red, green, blue = ImageChops.difference(picture, other).split()
    return np.asarray(ImageChops.lighter(ImageChops.lighter(red, green), blue))


def _distance(colours: Colours, other: Colours) -> Colours:
    distance: Colours = np.abs(colours - other).max(axis=-1)
    return distance


def _border(pixels: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _median(colours: Colours) -> Colours:
    median: Colours = np.median(colours, axis=0).astype(np.int32)
    return median


def _even_areas(colours: Colours) -> NDArray[np.int32]:
    """The numbered areas between edges. Shade changes gradually; a subject has an edge."""
    padded = np.pad(colours, ((1, 1), (1, 1), (0, 0)), mode="edge")
    slope = np.maximum(
        _distance(padded[2:, 1:-1], padded[:-2, 1:-1]),
        _distance(padded[1:-1, 2:], padded[1:-1, :-2]),
    )
    return pieces(slope < max(_FAINTEST, 3 * int(np.median(slope))))


def _with_enclosed(bare: Bitmap, colours: Colours, areas: NDArray[np.int32]) -> Bitmap:
    """Add the paper inside a drawing, whose shade cannot be told exactly from outside."""
    distance = _distance(colours, _spread(colours, bare))
    totals, sizes = np.bincount(areas.ravel(), distance.ravel()), np.bincount(areas.ravel())
    is_paper = totals < sizes * _least_contrast(distance)
    is_paper[0] = False
    return bare | is_paper[areas]


def _bare_background(colours: Colours, areas: NDArray[np.int32]) -> Bitmap:
    """Where the background shows, from the border inwards."""
    # Areas of one colour on the border are one candidate: a subject may cut the background up.
    candidates: list[tuple[Colours, Bitmap]] = []
    lengths = np.bincount(_border(areas))
    lengths[0] = 0
    for label in np.argsort(-lengths, kind="stable")[: min(40, np.count_nonzero(lengths))]:
        area = areas == label
        colour = _median(colours[area])
        for known_colour, known_area in candidates:
            if _distance(colour, known_colour) < _PLAIN:
                known_area |= area
                break
        else:
            candidates.append((colour, area))
    if not candidates:
        candidates = [(_median(_border(colours)), np.ones(areas.shape, bool))]
    colour, area = max(candidates, key=lambda candidate: _background_score(*candidate))
    bare: Bitmap = area & (_distance(colours, colour) < _DEEPEST_SHADE)
    return bare if bare.any() else area


def _background_score(colour: Colours, area: Bitmap) -> float:
    """Weigh the signs of a background. None settles it alone once a subject is cropped tight."""
    on_border = _border(area).mean()
    in_corners = area[[0, 0, -1, -1], [0, -1, 0, -1]].mean()
    height, width = area.shape
    in_middle = area[height // 3 : height - height // 3, width // 3 : width - width // 3].mean()
    whiteness = colour.min() / 255
    surrounds_all = on_border > 0.95
    is_cut_up = pieces(area).max() > 1
    position = on_border + surrounds_all + 0.25 * in_corners - 0.5 * in_middle
    return float(position + 0.5 * is_cut_up + 0.85 * whiteness)


def _spread(colours: Colours, known: Bitmap) -> Colours:
    """The known colours, smoothed, and carried on across the rest from ever coarser copies."""
    if known.all():
        return colours
    height, width = known.shape
    even = ((0, height % 2), (0, width % 2), (0, 0))
    weighted = np.pad(np.dstack([colours * known[..., None], known]), even)
    sums = weighted[::2, ::2] + weighted[1::2, ::2] + weighted[::2, 1::2] + weighted[1::2, 1::2]
    counts = sums[..., 3:]
    coarse = _spread(sums[..., :3] // np.maximum(counts, 1), counts[..., 0] > 0)
    return np.where(known[..., None], colours, np.asarray(_enlarged(coarse, (width, height))))


def _without_dust(ink: Bitmap) -> Bitmap:
    """Drop the marks that are both tiny and apart, so that a dotted line survives."""
    side = max(ink.shape)
    clusters = pieces(grown(ink, 1 + side // 200))[ink]
    areas = np.bincount(clusters, minlength=1)
    kept = np.zeros_like(ink)
    if areas.max() > (side // 150) ** 2:
        kept[ink] = (areas * 50 >= areas.max())[clusters]
    return kept


def _scaled(ink: Bitmap) -> Bitmap:
    longer = max(ink.shape)
    height, width = (max(1, round(length * SIDE / longer)) for length in ink.shape)
    picture = Image.fromarray(ink).convert("L")
    if longer > SIDE:  # any cover counts, or fine lines would break
        return np.asarray(picture.resize((width, height), Image.Resampling.BOX)) > 0
    return np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC)) > 127


def _with_insides(ink: Bitmap) -> Bitmap:
    """Fill what lines enclose. Solid pieces keep their holes, but for pinholes."""
    holes = pieces(filled(ink) & ~ink)
    ink = ink | ((holes > 0) & (np.bincount(holes.ravel()) < SIDE // 10)[holes])

    labels = pieces(grown(ink, 1)) * ink  # grown, so that a fine diagonal is one piece
    areas = np.bincount(labels.ravel())
    outlines = np.bincount(labels[~shrunk(ink, 1)], minlength=len(areas))
    is_line = np.zeros(len(areas), bool)
    for label in range(1, len(areas)):
        extent = max(trimmed(labels == label).shape)
        is_line[label] = 2 * areas[label] < _LINE_WEIGHT * extent * outlines[label]
    return ink | solid(is_line[labels], _PEN_GAP)

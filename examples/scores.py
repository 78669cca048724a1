"""Measure 200 mazes of each level at 30x40, and plot them: python examples/scores.py [FOLDER]"""

import sys
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw, ImageFont

import puzzlebook
from puzzlebook.catalogue import listing
from puzzlebook.sources import BUNDLED

FONT = ImageFont.truetype(str(BUNDLED / "fonts/Nunito-Medium.ttf"), 36)
LEFT, ROW, PIXELS_PER_POINT = 230, 110, 0.8


def main(folder):
    levels = ["classic", *list(listing("levels"))[:5]]
    plot = Image.new("RGB", (LEFT + 1700, ROW * len(levels) + 130), "white")
    pen, foot = ImageDraw.Draw(plot), ROW * len(levels) + 10
    for score in range(0, 2001, 250):
        x = LEFT + score * PIXELS_PER_POINT
        pen.line((x, 10, x, foot), "#dde3ea", 2)
        pen.text((x, foot + 8), str(score), "#444", FONT, "ma")
    pen.text((LEFT + 800, foot + 60), "score = steps + 4 × turns", "#444", FONT, "ma")

    print("| Level | Score: min / median / max | Deep wrong turns: min / median |\n|---|---|---|")
    for index, level in enumerate(levels):
        specs = (
            puzzlebook.Spec(seed=f"survey {n}", count=1, size="30x40", difficulty=level)
            for n in range(200)
        )
        mazes = list(map(puzzlebook.one_maze, specs))
        scores, deep = [m.score for m in mazes], [m.deep_wrong_turns for m in mazes]
        spread = f"{min(scores)} / {median(scores):.0f} / {max(scores)}"
        print(f"| {level} | {spread} | {min(deep)} / {median(deep):.0f} |")
        middle, colour = 10 + ROW * (index + 0.5), "#8a929b" if level == "classic" else "#1d4f91"
        pen.text((LEFT - 30, middle), level, colour, FONT, "rm")
        for n, score in enumerate(scores):
            pen.circle((LEFT + score * PIXELS_PER_POINT, middle + n * 0.36 - 36), 4, colour)
    plot.reduce(2).save(folder / "scores.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "docs/pictures")

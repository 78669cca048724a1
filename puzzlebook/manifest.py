"""A book described for programs."""

import json
from typing import Any

from puzzlebook.pages.book import Book
from puzzlebook.pages.volume import Places
from puzzlebook.puzzles.orders import Order
from puzzlebook.view import Maze


def manifest(book: Book, page_count: int, places: Places) -> bytes:
    def place(kind: str, order: Order) -> dict[str, Any] | None:
        if (kind, order.number) not in places:
            return None
        page, box = places[kind, order.number]
        return {"page": page, "box": [round(side, 3) for side in box]}

    def described(order: Order) -> dict[str, Any]:
        maze, lesson = Maze(book, order), book.lesson(order)
        return {
            "number": maze.number,
            "grid": maze.grid,
            "size": maze.size,
            "cells": len(book.stock[order].board.grid),
            "route_cells": len(maze.route) or None,
            "difficulty": maze.difficulty,
            "score": maze.score,
            "turns": maze.turns,
            "deep_wrong_turns": maze.deep_wrong_turns,
            "code": maze.code,
            "name": maze.name,
            "lesson": lesson and lesson.answer,
            "puzzle": place("puzzles", order),
            "hint": place("hints", order),
            "answer": place("answers", order),
        }

    seed = None if book.orders[0].is_fixed else book.spec.seed
    whole = {"seed": seed, "pages": page_count, "mazes": list(map(described, book.orders))}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode() + b"\n"

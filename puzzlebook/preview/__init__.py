"""A local web page on which a book is designed and seen. It holds no book logic of its own."""

from puzzlebook.preview.server import serve

__all__ = ["serve"]

"""Text -> marks: fonts, direction, shaping, widths and wrapping. Nothing here knows of pages."""
